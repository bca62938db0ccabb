// The workshop with the largest deck. Times are taken inside the page.
import { button, title, visit } from "../support/site.js";
import { paste, report } from "../support/workshop.js";

/** Cells with eight numbers and a biography for each of so many cards. */
function cells(cards) {
  const columns = [1, 2, 3, 4, 5, 6, 7, 8];
  const numbers = (card) => columns.map((column) => (card * 7919 * column ** 3) % 997);
  const biography = "It rises in the hills and runs down to the sea. ".repeat(5);
  const rows = Array.from({ length: cards }, (_, at) => [`River ${at}`, ...numbers(at), biography]);
  const headings = ["Name", ...columns.map((column) => `Measure ${column}`), "Biography"];
  return [headings, ...rows].map((row) => row.join("\t")).join("\n");
}

/** From the next event of this kind to the end of the first frame that shows these words. */
const startClock = (page, kind, words) =>
  page.evaluate(
    ([type, text]) => {
      window.elapsed = new Promise((resolve) => {
        const watch = (began) =>
          requestAnimationFrame(() =>
            document.body.textContent.includes(text)
              ? setTimeout(() => resolve(performance.now() - began))
              : watch(began),
          );
        addEventListener(type, () => watch(performance.now()), { once: true, capture: true });
      });
    },
    [kind, words],
  );

/** From the paste to the table, plus from agreeing to it to the grid. */
export async function importing(page) {
  await visit(page, "workshop");
  await startClock(page, "paste", "Does this look right?");
  await paste(title(page), cells(500));
  const reading = await page.evaluate(() => window.elapsed);
  await startClock(page, "click", "Imported 500 cards");
  await button(page, "Make the deck").click();
  await report(page, "Imported").waitFor();
  return reading + (await page.evaluate(() => window.elapsed));
}
