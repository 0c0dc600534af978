/** Gives the controls of `to` what was typed or picked in those of `from`, which it replaces. */
export function carryInput(from: HTMLElement, to: HTMLElement): void {
  const controlsOf = (box: HTMLElement) =>
    box.querySelectorAll<HTMLInputElement>("input, textarea");
  const fresh = controlsOf(to);
  for (const [place, old] of controlsOf(from).entries()) {
    const control = fresh[place];
    if (!control) continue;
    if (old.type !== "radio") control.value = old.value;
    else if (old.checked) {
      control.checked = true;
      control.dispatchEvent(new Event("change"));
    }
  }
}
