import { button, dialog, importDeck, main, PHONE, reload, SIXTEEN } from "../support/site.js";
import { calls, deal, listed, playRound, proceed } from "../support/sleuth.js";
import { expect, test } from "../support/test.js";

const sevenAgainst = async (page, level) =>
  deal(page, `play?level=${level}&seed=7&${await importDeck(page, SIXTEEN)}`);

test("a phone's notebook holds only what has been shown, under your own card", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await sevenAgainst(page, "mastermind");
  await expect(button(page, "Notebook")).toHaveText("Notebook");
  await button(page, "Notebook").click();
  const deckOrder = JSON.parse(SIXTEEN).map(({ name }) => name);
  await expect(listed(page, "Unseen")).toHaveText(deckOrder.slice(1));
  await expect(listed(page, "Rival’s pile")).toHaveCount(0);
  const own = dialog(page).getByRole("row", { name: "Your card" });
  await expect(own.getByRole("cell")).toHaveText(["4", "145", "10", "2"]);
  await listed(page, "Your pile").scrollIntoViewIfNeeded();
  await expect(own).toBeInViewport({ ratio: 0.9 });
  await expect(page.getByRole("columnheader", { name: "Assistants" })).toBeInViewport();
  await page.keyboard.press("Escape");

  await playRound(page);
  await button(page, "Notebook").click();
  await expect(listed(page, "Your pile")).toHaveText(["Sherlock Holmes", "Byomkesh Bakshi"]);
  await expect(listed(page, "Unseen")).toHaveCount(14);
  await expect(dialog(page).getByRole("row").last()).toHaveText(
    "1. EnemiesSherlock Holmes 4, wonByomkesh Bakshi 2",
  );
});

test("a desktop's lies beside the table, follows play and stays open", async ({ page }) => {
  await sevenAgainst(page, "hard");
  await button(page, "Notebook").click();
  const notebook = page.getByRole("complementary", { name: "Notebook" });
  const card = await page.getByRole("region", { name: "Rival’s card" }).boundingBox();
  expect((await notebook.boundingBox()).x).toBeGreaterThan(card.x + card.width);
  await expect(dialog(page)).toHaveCount(0);

  // Until the cards turn, it knows nothing of the rival's.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await calls(page).first().click();
  await expect(calls(page)).toHaveCount(0);
  await expect(listed(page, "Unseen")).toHaveCount(15);
  await page.clock.resume();
  await expect(listed(page, "Unseen")).toHaveCount(14);
  await proceed(page);
  await expect(listed(page, "Unseen")).toHaveCount(13);
  await reload(page);
  await expect(listed(page, "Unseen")).toHaveCount(13);
  await button(page, "Notebook").click();
  await expect(notebook).toHaveCount(0);
});

test("the rival is named while their card is up, and its other numbers are not", async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await sevenAgainst(page, "hard");
  await expect(page.getByRole("banner").getByText("Pace")).toBeVisible();
  await playRound(page);
  await expect(main(page).getByText("Flint Hard", { exact: true })).toBeVisible();
  const card = page.getByRole("region", { name: "Rival’s card" });
  await expect(card.getByRole("img", { name: "hidden" })).toHaveCount(3);
  expect((await card.textContent()).match(/\d+/g)).toEqual(["2"]);
});
