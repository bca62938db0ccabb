import { BUDGETS, coldPage, firstMove, landingPage } from "../support/bytes.js";
import { expect, test } from "../support/test.js";

/** The lazy parts among these files, less the code that they share. */
const parts = (files) => files.flatMap((name) => name.match(/split_(\w+)\.wasm/)?.[1] ?? []);

test("the landing page paints from its own HTML, within budget", async ({ page }) => {
  expect((await landingPage(page)).bytes).toBeLessThanOrEqual(BUDGETS.paint);
});

test("the first move is within budget, and waits for no lazy part", async ({ page }) => {
  const { bytes, files } = await firstMove(page);
  expect(bytes).toBeLessThanOrEqual(BUDGETS.firstMove);
  expect(files.filter((name) => /split_|chunk_|orbitron|comic/.test(name))).toEqual([]);
});

for (const route of ["simon", "smoothie", "qwetht"]) {
  test(`${route} is within budget, and fetches no other page's part`, async ({ page }) => {
    const { bytes, files } = await coldPage(route)(page);
    expect(bytes).toBeLessThanOrEqual(BUDGETS.smallGame);
    expect(parts(files)).toEqual([route]);
  });
}
