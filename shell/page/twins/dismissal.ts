// A press that only puts something away must not also act on what lies under it.

/** A double click's second press comes within this time and distance of its first. */
const doubleClick = { milliseconds: 500, pixels: 5 };

const textField =
  "textarea, input:not([type=checkbox], [type=radio], [type=button], [type=file], [type=range])";

export class Dismissals {
  /** The field in which Enter or Escape has ended the typing, though it keeps the focus. */
  #finished: EventTarget | null = null;
  #lastPress: PointerEvent | undefined;
  #lastPressed: EventTarget | null = null;

  constructor() {
    for (const type of ["focusin", "input", "pointerup"]) {
      document.addEventListener(type, ({ target }) => {
        if (target === this.#finished) this.#finished = null;
      });
    }
    document.addEventListener("keydown", ({ target, key }) => {
      const ends = key === "Escape" || (key === "Enter" && target instanceof HTMLInputElement);
      if (ends) this.#finished = target;
    });
    // On the window, which hears of a press after the twins have asked about it.
    window.addEventListener("pointerdown", (event) => {
      this.#lastPress = event;
      this.#lastPressed = event.target;
    });
  }

  /** Whether this press closes a menu or a dropdown, or doubles the click that closed something. */
  closesPopup(press: PointerEvent): boolean {
    const listIsOpen = document.activeElement instanceof HTMLOptionElement;
    return listIsOpen || document.querySelector(".menu") !== null || this.#doubles(press);
  }

  /** Whether a press now leaves a field that is being typed in. */
  leavesField(): boolean {
    const active = document.activeElement;
    return active !== null && active !== this.#finished && active.matches(textField);
  }

  #doubles(press: PointerEvent): boolean {
    const first = this.#lastPress;
    return (
      first !== undefined &&
      this.#lastPressed !== press.target &&
      press.timeStamp - first.timeStamp < doubleClick.milliseconds &&
      Math.hypot(press.clientX - first.clientX, press.clientY - first.clientY) < doubleClick.pixels
    );
  }
}
