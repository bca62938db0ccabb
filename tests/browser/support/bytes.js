// Bytes on the wire, headers included, for the budget tests and the benchmark alike.
import { button, link, PHONE, siteDeck, visit } from "./site.js";
import { calls } from "./sleuth.js";
import { expect } from "./test.js";
import { numbers } from "./wits.js";

// So that a new detective breaks no budget, later cards' words get an allowance, and their
// pictures are not counted.
const later = siteDeck.detectives.slice(32);
const words = JSON.stringify(later).length * 2;
export const BUDGETS = {
  paint: 20_000,
  firstMove: 431_000 + words,
  listing: 497_000 + words,
  firstScreen: 150_000,
  smallGame: 250_000,
};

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

/** Runs in the page. */
const picturesAreIn = () =>
  [...document.images].every((it) => it.complete || it.getBoundingClientRect().top > innerHeight);

/** Holds back every other file, to show that the paint waits for none of them. */
export async function landingPage(page) {
  await page.route(/\.\w+(\?|$)/, () => {});
  await page.goto("./", { waitUntil: "domcontentloaded" });
  await page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint").length);
  await link(page, "Easy").waitFor();
  return received(page);
}

export async function firstMove(page) {
  await visit(page, "");
  await button(page, "Hard").click();
  await calls(page).first().waitFor();
  await page.waitForLoadState("networkidle");
  await page.waitForFunction(() => [...document.images].every((image) => image.complete));
  return received(page);
}

/** From a link, as a friend or the Daily's players arrive. */
export async function firstWitsMove(page) {
  await visit(page, "wits?level=hard&seed=7");
  await expect(numbers(page).first()).toBeEnabled({ timeout: 30_000 });
  await page.waitForLoadState("networkidle");
  return received(page);
}

export const smallGame = (route) => async (page) => {
  await visit(page, route);
  await page.waitForLoadState("networkidle");
  return received(page);
};

/** On a phone, with the app held back, and so too the deck, which is fetched beside it. */
export async function listingsFirstScreen(page) {
  await page.setViewportSize(PHONE);
  await page.route(/\/app-|deck\.json/, () => {});
  await page.goto("detectives/");
  await page.evaluate(() => document.fonts.ready);
  await page.waitForFunction(picturesAreIn);
  return received(page);
}

export async function listing(page) {
  await visit(page, "detectives");
  for (const file of await page.getByRole("listitem").all()) await file.scrollIntoViewIfNeeded();
  await page.waitForFunction(() => [...document.images].every((image) => image.complete));
  return received(page);
}
