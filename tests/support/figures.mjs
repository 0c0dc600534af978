// Reads every figure on the page from the accessible twins.

/**
 * For the plot with its footer, and for the open tab: whether it is `outdated` by its mark, its
 * `sentences`, and by their places the `cells` and fields that are scrolled or paged into sight.
 * `hand` is what the user has set that is no part of the state.
 */
export function readScreen(app) {
  return app.page.evaluate(() => {
    const all = (scope, selector) => [...(scope?.querySelectorAll(selector) ?? [])];
    const boxOf = (found) => {
      const { x, y, width, height } = found?.getBoundingClientRect() ?? new DOMRect();
      return { x, y, width, height };
    };
    const twins = document.querySelector("#twins");
    const tab = twins.querySelector("[role=tabpanel]");
    const plot = twins.querySelector("[role=application][aria-label=Plot]");
    // The plot's group has no name. It holds the plot, or the switch to the chart in its place.
    const plotPart = (plot ?? twins.querySelector("[aria-label='Plot or chart']"))?.parentElement;

    const read = (part) => {
      const texts = [
        ...all(part, "p, h2, [role=note], [role=listitem]").map((found) => found.textContent),
        ...all(part, "[role=application]").map((found) => found.ariaDescription ?? ""),
        ...all(part, "[role=img]").map((found) => found.ariaLabel),
        ...all(part, "button[aria-label^='Use k']").map((found) => found.ariaLabel),
        ...all(part, "table").map((table) => `${table.ariaLabel}: ${table.ariaRowCount} rows`),
      ];
      const cells = all(part, "td, th").map((cell) => [
        `${cell.closest("table").ariaLabel} ${cell.parentElement.ariaRowIndex}, ${cell.ariaColIndex}`,
        cell.textContent,
      ]);
      const fields = all(part, "[role=tabpanel] input[data-clean]:not([data-editor])").map(
        (field) => [field.ariaLabel, field.value],
      );
      return {
        outdated: texts.some((text) => text.startsWith("Out of date")),
        sentences: texts.flatMap((text) => text.split(/(?<=\.) (?=[A-Z])/)).filter(Boolean),
        cells: Object.fromEntries([...cells, ...fields]),
      };
    };
    const picked = tab?.querySelector("[aria-label='Confusion matrix'] [aria-current]");
    const both = (selector) => [...all(tab, selector), ...all(plotPart, selector)];
    return {
      plot: read(plotPart),
      tab: read(tab),
      stopped: twins.querySelector("button[aria-label=Resume]") !== null,
      canvasBox: boxOf(document.querySelector("#canvas")),
      plotBox: boxOf(plot),
      hand: {
        folds: all(tab, "button[aria-expanded]:not([aria-haspopup])").map((fold) => [
          fold.ariaLabel,
          fold.ariaExpanded,
        ]),
        menus: all(tab, "select")
          .filter((menu) => /^(Details of|Largest k|\w+ from)$/.test(menu.ariaLabel))
          .map((menu) => [menu.ariaLabel, menu.selectedIndex]),
        radios: both(
          ":is([aria-label='Chart shows'], [aria-label='Plot or chart']) [aria-checked=true]",
        ).map((radio) => radio.ariaLabel),
        scrolls: all(tab, "table").map((table) => [
          table.ariaLabel,
          table.scrollLeft,
          table.scrollTop,
        ]),
        picked: picked && [picked.parentElement.ariaRowIndex, picked.ariaColIndex],
        neighbour: twins.querySelector("[aria-label=Neighbours] [aria-current]")?.closest("tr")
          .ariaRowIndex,
        step: Number(plotPart?.textContent.match(/Step (\d) of/)?.[1] ?? 0),
      },
    };
  });
}
