import { BACKUP, button, link, reload, stored, visit } from "../support/site.js";
import {
  again,
  calls,
  deal,
  lastSaid,
  playOut,
  playRound,
  proceed,
  step,
} from "../support/sleuth.js";
import { expect, test } from "../support/test.js";

test("a reload at any moment resumes the same round, as does a bare /play", async ({ page }) => {
  await deal(page, "play?level=medium&seed=5");
  for (let moves = 0; moves < 12; moves++) {
    await expect(lastSaid(page)).not.toHaveText(/calls? \w+\.$/);
    const before = await page.getByRole("main").textContent();
    await (moves % 2 ? reload(page) : visit(page, "play"));
    await expect(page.getByRole("main")).toHaveText(before);
    await step(page);
  }
  expect(Object.keys(await stored(page)).sort()).toEqual(["sleuth:cases", "sleuth:settings"]);
});

test("a link does not cost the game in progress", async ({ page }) => {
  await deal(page, "play?level=hard&seed=1");
  await playRound(page);
  await visit(page, "play?level=easy&seed=2");
  await link(page, "Sleuth home").click();
  await button(page, "1 more").click();
  await button(page, "Resume Hard").click();
  await expect(lastSaid(page)).toContainText("You hold");
});

test("a version 1 save plays on with its own deck, whatever the site's is now", async ({
  page,
}) => {
  const { cases, settings } = JSON.parse(BACKUP).data.sleuth;
  await visit(page, "");
  const renamed = cases.replaceAll(/"name":"([^"]+)","slug"/g, '"name":"Old $1","slug"');
  await page.evaluate((it) => Object.assign(localStorage, it), {
    "sleuth:cases": renamed,
    "sleuth:settings": settings,
  });
  await visit(page, "play?level=hard&seed=7");
  await expect(page.getByRole("region", { name: "Your card" })).toContainText("Old ");
  await playOut(page);
  await expect(again(page)).toBeVisible();
});

for (const [text, cause] of [
  ["{oops", "damaged"],
  ['{"version":9,"data":[]}', "newer release"],
]) {
  test(`a save that is ${cause} is set aside, and the player is told once`, async ({ page }) => {
    await visit(page, "");
    await page.evaluate((it) => localStorage.setItem("sleuth:cases", it), text);
    await deal(page, "play?level=easy&seed=1");
    await expect(page.getByRole("alert")).toContainText(
      new RegExp(`saved game.*${cause}.*set aside`),
    );
    await playRound(page);
    expect(Object.values(await stored(page))).toContain(text);
    await reload(page);
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

const BROKEN_STORAGE = {
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("", "SecurityError");
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  },
};

for (const [name, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`with storage ${name}, the game plays from memory and says so once`, async ({ page }) => {
    await page.addInitScript(breakStorage);
    await deal(page, "play?level=easy&seed=1");
    await expect(page.getByRole("alert")).toHaveText(
      /^This browser’s storage is blocked or full[^.]*\.[^.]*\.$/,
    );
    await button(page, "Dismiss").click();
    await playRound(page);
    await proceed(page);
    // By way of the workshop, so that the whole site takes over from the starter bundle.
    await link(page, "Sleuth home").click();
    await link(page, "Workshop").click();
    await button(page, "Start from nothing").click();
    await link(page, "Sleuth home").click();
    await button(page, "Resume Easy, round 2").click();
    await expect(calls(page).or(button(page, "Continue")).first()).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}
