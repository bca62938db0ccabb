import { checkAccessibility } from "../support/axe.js";
import { checkLayout, resize, SIZES } from "../support/layout.js";
import { changesWithOrder, checkSheetOrder } from "../support/sheets.js";
import { button, settled, visit } from "../support/site.js";
import { expect, test } from "../support/test.js";
import { TOURS } from "../support/tour.js";

for (const [name, tour] of Object.entries(TOURS)) {
  test(`axe finds nothing, and every screen size fits: ${name}`, async ({ page }) => {
    test.slow();
    const smallest = name === "crowded" || name === "planets" ? 24 : 44;
    // The crowded deck's names are too long for any screen.
    const whole = name !== "crowded";
    await tour(page, async (screen) => {
      await settled(page);
      await checkAccessibility(page, screen);
      await checkSheetOrder(page, screen);
      await checkLayout(page, screen, { smallest, whole });
    });
  });
}

test("two sheets that tie are found", async ({ page }) => {
  await visit(page, "");
  await page.evaluate(() => {
    const sheets = document.querySelectorAll("style[data-style]");
    sheets[0].append("h1 { order: 1 }");
    sheets[1].append("h1 { order: 2 }");
  });
  expect(await page.evaluate(changesWithOrder)).toEqual(["H1.: order"]);
});

test("the levels are in view on the landing page, with or without a saved game", async ({
  page,
}) => {
  for (const saved of [false, true]) {
    if (saved) await visit(page, "play?level=easy&seed=1");
    await visit(page, "");
    for (const size of SIZES) {
      await resize(page, size);
      for (const level of ["Easy", "Medium", "Hard", "Wild", "Mastermind"]) {
        await expect
          .soft(button(page, level), `${level} at ${size}`)
          .toBeInViewport({ ratio: 1, timeout: 500 });
      }
    }
  }
});
