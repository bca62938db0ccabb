// Bytes on the wire, headers included, for the budget tests and the benchmark alike.
import { arrive, button, link, siteDeck, visit } from "./site.js";
import { calls } from "./sleuth.js";

// So that a new detective breaks no budget, later cards' words get an allowance, and their
// pictures are not counted.
const later = siteDeck.detectives.slice(32);
const words = JSON.stringify(later).length * 2;
export const BUDGETS = { paint: 20_000, firstMove: 632_000 + words, smallGame: 686_000 + words };

async function received(page) {
  const entries = await page.evaluate(() =>
    ["navigation", "resource"]
      .flatMap((type) => performance.getEntriesByType(type))
      .map(({ name, transferSize }) => ({ name, transferSize })),
  );
  const isLater = (name) => later.some(({ image }) => image && decodeURI(name).includes(image));
  const counted = entries.filter(({ name }) => !isLater(name));
  return {
    bytes: counted.reduce((sum, entry) => sum + entry.transferSize, 0),
    files: counted.map((entry) => entry.name),
  };
}

/** Holds back every other file, to show that the paint waits for none of them. */
export async function landingPage(page) {
  await page.route(/\.\w+(\?|$)/, () => {});
  await page.goto("./", { waitUntil: "domcontentloaded" });
  await page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint").length);
  await link(page, "Easy").waitFor();
  return received(page);
}

/** Hard is pressed at once. A visitor who waits on the landing page is sent the Daily Case too. */
export async function firstMove(page) {
  const release = await arrive(page, "./");
  // The release that the benchmark compares with has a button here.
  await link(page, "Hard").or(button(page, "Hard")).click();
  release();
  await calls(page).first().waitFor();
  await page.waitForLoadState("networkidle");
  await page.waitForFunction(() => [...document.images].every((image) => image.complete));
  return received(page);
}

export const coldPage = (route) => async (page) => {
  await visit(page, route);
  await page.waitForLoadState("networkidle");
  return received(page);
};
