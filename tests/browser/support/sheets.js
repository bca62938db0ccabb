// stylist adds each sheet to the page when it is first used, so their order depends on the way
// that the player came. No screen may look different for that.
import { resize } from "./layout.js";
import { expect } from "./test.js";

/** Runs in the page. Returns what changes when the components' sheets are put in reverse order. */
export function changesWithOrder() {
  const sheets = [...document.querySelectorAll("style[data-style]")];
  const declared = (rule) => [
    ...(rule.style ?? []),
    ...[...(rule.cssRules ?? [])].flatMap(declared),
  ];
  const properties = [...new Set(sheets.flatMap((it) => declared(it.sheet)))];
  const kinds = [...document.querySelectorAll("#app *")].map((it) => [
    [it.parentElement.parentElement, it.parentElement, it].map((it) => it.tagName + it.classList),
    it,
  ]);
  // One element of each kind is enough.
  const elements = [...new Map(kinds.map(([kind, it]) => [String(kind), it])).values()];
  const looks = (order) => {
    document.head.append(...order);
    return elements.map((element) => {
      const style = element.computedStyleMap();
      return properties.map((name) => String(style.get(name)));
    });
  };
  const [reversed, usual] = [looks(sheets.toReversed()), looks(sheets)];
  return elements.flatMap((element, at) => {
    const changed = properties.filter((_, it) => usual[at][it] !== reversed[at][it]);
    return changed.length ? [`${element.tagName}.${element.classList}: ${changed}`] : [];
  });
}

export async function checkSheetOrder(page, screen) {
  const before = page.viewportSize();
  for (const size of ["390x844", "844x390", "1366x768"]) {
    await resize(page, size);
    expect.soft(await page.evaluate(changesWithOrder), `${screen} at ${size}`).toEqual([]);
  }
  await page.setViewportSize(before);
}
