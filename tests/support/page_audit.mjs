// Checks of a page's accessibility that hold in any state.
import axe from "axe-core";

/** Violations of axe-core's default rules and of WCAG 2.2 AA, one line each. */
export async function axeViolations(app) {
  if (!(await app.page.evaluate(() => "axe" in window))) await app.page.evaluate(axe.source);
  return app.page.evaluate(async () => {
    const rules = { "target-size": { enabled: true } };
    const { violations } = await window.axe.run({ rules, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`),
    );
  });
}

/** Each control on show, with its name and its box in the window. A tick box counts with its label. */
export function controlsOf(app) {
  return app.page.evaluate(() => {
    const scope = document.querySelector("dialog[open]") ?? document;
    const selector = "button, select, input, textarea, summary, [role=slider], [data-picks] td";
    return [...scope.querySelectorAll(selector)]
      .filter((control) => control.checkVisibility())
      .map((control) => ({
        name: control.ariaLabel ?? control.textContent,
        inTable: control.closest("table") !== null,
        ...(control.closest("label") ?? control).getBoundingClientRect().toJSON(),
      }));
  });
}

/** WCAG's contrast ratio of two colours, each as red, green and blue from 0 to 255. */
export function contrast(one, other) {
  const linear = (value) => (value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  const light = ([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05;
  return Math.max(light(one) / light(other), light(other) / light(one));
}

/** Whether all of a locator's element shows as things stand: nothing clips it, and no tab covers it. */
export function isInSight(locator) {
  return locator.evaluate(async (target) => {
    const { intersectionRatio } = await new Promise((resolve) => {
      const observer = new IntersectionObserver(([entry]) => {
        observer.disconnect();
        resolve(entry);
      });
      observer.observe(target);
    });
    const { x, width, top, bottom } = target.getBoundingClientRect();
    const covers = (y) => {
      const found = document.elementFromPoint(x + width / 2, y);
      return found !== target && found?.role === "tab";
    };
    return intersectionRatio > 0.995 && bottom > top && !covers(top + 1) && !covers(bottom - 1);
  });
}
