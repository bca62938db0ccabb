import { randomBytes } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { host } from "../../../scripts/lib/host.mjs";
import {
  BUDGETS,
  firstMove,
  firstWitsMove,
  landingPage,
  listing,
  listingsFirstScreen,
  smallGame,
} from "../support/bytes.js";
import { rebuild } from "../support/offline.js";
import { expect, test } from "../support/test.js";

test("the landing page paints from its own HTML, within budget", async ({ page }) => {
  expect((await landingPage(page)).bytes).toBeLessThanOrEqual(BUDGETS.paint);
});

test("the first move is within budget, and pays for no other game", async ({ page }) => {
  const { bytes, files } = await firstMove(page);
  expect(bytes).toBeLessThanOrEqual(BUDGETS.firstMove);
  expect(
    files.filter((name) =>
      /wits|records|simon|smoothie|qwetht|orbitron|comic|workshop|reader/.test(name),
    ),
  ).toEqual([]);
});

test("so is the first move of Battle of Wits", async ({ page }) => {
  const { bytes, files } = await firstWitsMove(page);
  expect(bytes).toBeLessThanOrEqual(BUDGETS.firstMove);
  expect(files.filter((name) => name.endsWith(".wasm"))).toEqual([
    expect.stringContaining("/wits-"),
  ]);
});

test("the listing is within budget", async ({ page }) => {
  expect((await listing(page)).bytes).toBeLessThanOrEqual(BUDGETS.listing);
});

test("so is its first screen, which does not grow with the cast", async ({ browser }, info) => {
  const firstScreen = async (cards) => {
    const folder = rebuild(info.outputPath(`cast-${cards}`), (site) => {
      const cast = JSON.parse(readFileSync(`${site}/detectives.json`, "utf8"));
      while (cast.length < cards) {
        const biography = randomBytes(150).toString("hex");
        cast.push({ name: `Agent ${cast.length}`, facts: cast[0].facts, biography });
      }
      writeFileSync(`${site}/detectives.json`, JSON.stringify(cast));
    });
    const site = await host({ folder });
    const page = await browser.newPage({ baseURL: site.url });
    const { bytes } = await listingsFirstScreen(page);
    await page.close();
    site.close();
    return bytes;
  };
  const [large, larger] = [await firstScreen(50), await firstScreen(100)];
  expect(larger).toBeLessThanOrEqual(BUDGETS.firstScreen);
  // Fifty more biographies would be 8 KB.
  expect(larger - large).toBeLessThan(4000);
});

for (const route of ["simon", "smoothie", "qwetht"]) {
  test(`${route} is within budget, and fetches no other bundle`, async ({ page }) => {
    const { bytes, files } = await smallGame(route)(page);
    expect(bytes).toBeLessThanOrEqual(BUDGETS.smallGame);
    const bundles = files.filter((name) => name.endsWith(".wasm"));
    expect(bundles).toEqual([expect.stringContaining(`/${route}-`)]);
  });
}
