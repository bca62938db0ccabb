// Whether a screen fits, at every size.
import { expect } from "./test.js";

export const SIZES = [
  "280x653",
  "320x480",
  "390x844",
  "844x390",
  "768x1024",
  "1366x768",
  "1920x1200",
];

export const resize = (page, size) => {
  const [width, height] = size.split("x").map(Number);
  return page.setViewportSize({ width, height });
};

/** Runs in the page. A game, unlike a page for reading, has no footer. */
function faults({ mustFit, smallest, whole }) {
  function* spoiledWords(element) {
    const { overflowX } = getComputedStyle(element);
    const cut =
      element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight + 4;
    if (
      overflowX === "hidden" &&
      cut &&
      element.matches("p, span, button, section, .fact") &&
      element.textContent
    )
      yield `cut: ${element.textContent}`;
    for (const text of [...element.childNodes].filter((it) => it.nodeType === 3)) {
      for (const { 0: word, index } of text.data.matchAll(/[\p{L}\d’]+/gu)) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const lines = new Set([...range.getClientRects()].map((it) => it.top));
        if (lines.size > 1) yield `broken: ${word}`;
      }
    }
  }

  const found = [];
  const { scrollWidth, scrollHeight } = document.documentElement;
  const modal = document.querySelector("dialog");
  const game = !document.querySelector("footer") && !modal;
  if (scrollWidth > innerWidth || modal?.scrollWidth > modal?.clientWidth)
    found.push("scrolls sideways");
  if (game && mustFit && scrollHeight > innerHeight)
    found.push(`scrolls by ${scrollHeight - innerHeight}`);

  for (const element of (modal ?? document.body).querySelectorAll("*")) {
    if (!element.checkVisibility() || element.closest(".visually-hidden")) continue;
    const hasText = [...element.childNodes].some((it) => it.nodeType === 3 && it.data.trim());
    if (hasText && Number.parseFloat(getComputedStyle(element).fontSize) < 14) {
      found.push(`small text: ${element.textContent}`);
    }
    if (whole) found.push(...spoiledWords(element));
    if (!element.matches("button, select")) continue;
    const name = element.ariaLabel ?? element.textContent;
    const { left, top, right, width, height } = element.getBoundingClientRect();
    if (Math.min(width, height) < smallest - 0.5)
      found.push(`small control: ${name} ${width}x${height}`);
    // A sheet scrolls sideways by itself.
    if ((left < 0 || right > innerWidth + 1) && !element.closest(".table"))
      found.push(`off the side: ${name}`);
    const onTop = document.elementFromPoint(left + width / 2, top + height / 2);
    if (game && mustFit && !element.contains(onTop)) found.push(`covered: ${name}`);
  }
  return found;
}

/** `smallest` is the least size of a control, and `whole` whether every word must be shown whole. */
export async function checkLayout(page, screen, { smallest, whole }) {
  const check = async (size, rules, text = "") => {
    await resize(page, size);
    await page.evaluate((it) => document.documentElement.style.setProperty("font-size", it), text);
    expect.soft(await page.evaluate(faults, rules), `${screen} at ${size} ${text}`).toEqual([]);
  };
  const before = page.viewportSize();
  for (const size of SIZES) await check(size, { mustFit: true, smallest, whole });
  // 400% zoom of a 1280x1024 window, then 200% text: these may scroll down, but not sideways.
  await check("320x256", { smallest: 24 });
  await check("1280x720", { smallest: 24 }, "200%");
  await check("390x844", { smallest: 24 }, "200%");
  await page.evaluate(() => document.documentElement.style.removeProperty("font-size"));
  await page.setViewportSize(before);
}
