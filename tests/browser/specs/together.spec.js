import {
  button,
  choose,
  copied,
  dialog,
  main,
  reload,
  setHidden,
  settled,
  title,
  visit,
} from "../support/site.js";
import {
  again,
  byOdds,
  calls,
  deal,
  figure,
  lastSaid,
  playOut,
  playRound,
  proceed,
  QUICK,
  skipToEnd,
} from "../support/sleuth.js";
import { expect, test } from "../support/test.js";
import { dealWits, hand, nextTrick, numbers } from "../support/wits.js";

const faceDown = (page) => page.getByRole("img", { name: "Face down" });

test("four sit round one table, and nobody sees another's card early", async ({ page }) => {
  await visit(page, "");
  await button(page, "With friends").click();
  // Battle of Wits is for two, so it gives way.
  await choose(page, "Game", "Battle of Wits");
  await choose(page, "Seats", "Four");
  await choose(page, "Seat 3", "Flint (Hard)");
  await page.getByLabel("Player 1’s name").fill("Ada");
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("Player 2’s name")).toBeFocused();
  await page.getByLabel("Player 4’s name").fill("Flint");
  await button(dialog(page), "Deal").click();
  await expect(page).toHaveURL(
    /play\?seats=person-person-hard-person&seed=\d+&length=quick&calling=turns/,
  );

  // The same table, with a toss that is known.
  await deal(page, page.url().replace(/seed=\d+/, "seed=1"));
  await expect(main(page).getByRole("region")).toHaveCount(4);
  await expect(page.getByRole("region", { name: "Flint II’s card" })).toBeVisible();
  await expect(main(page).getByText("8 in hand")).toHaveCount(4);
  await expect(faceDown(page)).toHaveCount(4);
  await button(page, "Show").click();
  await expect(faceDown(page)).toHaveCount(3);
  await reload(page);
  await expect(faceDown(page)).toHaveCount(4);
  await button(page, "Show").click();
  await calls(page).first().click();
  await expect(faceDown(page)).toHaveCount(0);
  expect((await lastSaid(page).textContent()).match(/ has Enemies \d+/g)).toHaveLength(4);

  await skipToEnd(page);
  await expect(main(page)).toContainText(
    /Final count: Ada \d+, Player 2 \d+, Flint \d+, Flint II \d+/,
  );
  await again(page).click();
  await expect(main(page).getByText("8 in hand")).toHaveCount(4);
  await visit(page, "records");
  await expect(figure(page, "Round one table", "Played")).toHaveText("1");
});

test("friends take turns to call, whoever wins, and a reload keeps to that", async ({ page }) => {
  await deal(page, "play?seats=person-person-person&seed=1&length=quick&calling=turns");
  const handedTo = [];
  for (let round = 1; round <= 3; round++) {
    await settled(page);
    handedTo.push(Number((await button(page, "Show").textContent()).match(/\d/)));
    await button(page, "Show").click();
    await playRound(page);
    if (round === 2) await reload(page);
    await proceed(page);
  }
  expect(handedTo).toEqual([3, 1, 2]);
  await button(page, "Game stats").click();
  await expect(dialog(page)).toContainText("Take turns");
});

test("the rules suit whoever is seated, until they are chosen", async ({ page }) => {
  await visit(page, "");
  await button(page, "With friends").click();
  const rules = dialog(page).getByRole("combobox", { name: /Length|Who calls/ });
  const chosen = rules.locator("option:checked");
  await expect(chosen).toHaveText(["15 rounds", "Take turns"]);
  await choose(page, "Seat 2", "Flint (Hard)");
  await expect(chosen).toHaveText(["To the last card", "Winner calls"]);
  await choose(dialog(page), "Length", "30 rounds");
  await choose(page, "Seat 2", "A person");
  await expect(chosen).toHaveText(["30 rounds", "Take turns"]);
  await choose(page, "Who calls", "Winner calls");
  await button(page, "Deal").click();
  await expect(page).toHaveURL(/level=friend&seed=\d+&length=family&deck=/);
});

test("a choice of length is for the classic game, and for one game only", async ({ page }) => {
  await visit(page, "");
  await choose(page, "Length", "15 rounds");
  await page.getByRole("radio", { name: "Battle of Wits" }).check();
  await expect(page.getByRole("combobox", { name: "Length" })).toHaveCount(0);
  await button(page, "Easy").click();
  await expect(page).toHaveURL(/wits\?level=easy&seed=\d+&deck=\w+$/);
  await page.goBack();
  await page.getByRole("radio", { name: "Classic" }).check();
  await button(page, "Easy").click();
  await expect(page).toHaveURL(/play\?level=easy&seed=\d+&deck=\w+&cards=16$/);
});

test("two people play Battle of Wits on one device, a hand at a time", async ({ page }) => {
  await visit(page, "");
  await page.getByRole("radio", { name: "Battle of Wits" }).check();
  await button(page, "With friends").click();
  await page.getByLabel("Player 1’s name").fill("Ada");
  await page.getByLabel("Player 2’s name").fill("Bo");
  await button(page, "Deal").click();
  await page.getByRole("combobox", { name: "Pace" }).selectOption("Manual");
  const cards = (name) => page.getByRole("region", { name: `${name}’s cards` }).getByRole("button");
  const show = async (name) => {
    await expect(cards(name)).toHaveText([`Show ${name}’s cards`]);
    await expect(page.getByRole("log")).not.toContainText("You hold");
    await expect(main(page)).not.toContainText("Yours:");
    await cards(name).click();
    await settled(page);
  };
  await show("Ada");
  await expect(hand(page, "Ada’s cards")).toHaveCount(3);
  await setHidden(page, true);
  await setHidden(page, false);
  let [caller, other] = ["Ada", "Bo"];
  do {
    await show(caller);
    await numbers(page).first().click();
    await show(other);
    await button(page, "Answer").click();
    [caller, other] = [other, caller];
  } while (await nextTrick(page));
  await expect(main(page)).toContainText(/(Ada|Bo) wins \d–\d/);
  await page.getByRole("combobox", { name: "Whose choices" }).selectOption({ label: "Bo" });
  await expect(main(page).getByText("Who your call pointed to")).toHaveCount(3);
});

test("two people's names and counts stand apart on the narrowest phone", async ({ page }) => {
  await page.setViewportSize({ width: 280, height: 653 });
  await deal(page, "play?level=friend&seed=1");
  const tallies = await main(page).getByRole("paragraph").filter({ hasText: "in hand" }).all();
  const [near, far] = await Promise.all(tallies.map((it) => it.boundingBox()));
  expect(near.x + near.width).toBeLessThanOrEqual(far.x);
});

test("a challenge gives a score to beat, and then the two games side by side", async ({
  page,
  browser,
}) => {
  await deal(page, `${QUICK}11`);
  await playOut(page, byOdds(-1));
  expect(await copied(page, "Share")).not.toContain("from=");
  await page.getByLabel("Your name, to go in the link").fill("<i>Ada & Co");
  await expect(button(page, "Share")).toHaveText("Share as <i>Ada & Co");
  const address = await copied(page, "Send the challenge");
  const [, cards] = (await main(page).textContent()).match(/Final count: You (\d+)/);

  const friend = await browser.newPage();
  await visit(friend, `${address}&score=99.`);
  await expect(title(friend)).toHaveText("<i>Ada & Co challenges you!");
  await expect(main(friend)).toContainText(`To beat: ${cards} cards after`);
  await button(friend, "Begin").click();
  await calls(friend).first().waitFor();
  await expect(main(friend).getByText(/^To beat: /)).toContainText(`${cards} cards after`);
  const score = await main(friend)
    .getByText(/^Your friend lost/)
    .textContent();
  expect(score).toContain(`holding ${cards}.`);
  // It stays with the game, however that is resumed.
  await visit(friend, new URL("play", address).href);
  const firstCall = await calls(friend).first().textContent();
  await playOut(friend, byOdds(-1));
  await expect(main(friend)).toContainText("You matched <i>Ada & Co’s score.");
  await button(friend, "Try Again").click();
  await expect(calls(friend).first()).toHaveText(firstCall);
  await expect(main(friend).getByText(/^To beat: /)).toContainText(`${cards} cards after`);
  await playOut(friend, byOdds(1));
  await expect(main(friend)).toContainText("You beat <i>Ada & Co’s score.");
  const table = friend.getByRole("group", { name: "Side by side" });
  await expect(table.getByRole("columnheader").last()).toHaveText(
    score.slice(0, -1).replace("Your friend", "<i>Ada & Co"),
  );
  await expect(table.getByRole("row").nth(1).getByRole("cell")).toHaveText([
    /^won: Called/,
    /: Called/,
  ]);
  await friend.close();

  await deal(page, address.replace("seed=11", "seed=12").replace(/moves=.*/, "moves=1.0"));
  await expect(page.getByRole("alert")).toContainText("no score to beat");
  await expect(calls(page)).toHaveCount(4);
});

test("the Daily Case's result is a challenge too", async ({ page, browser }) => {
  await dealWits(page, "daily?day=2026-12-25");
  await skipToEnd(page);
  const address = await copied(page, "Share");
  const friend = await browser.newPage();
  await visit(friend, address);
  await expect(main(friend)).toContainText(/A friend challenges you! To beat: \d of 7 tricks/);
  await dealWits(friend, address);
  await expect(main(friend)).toContainText(/Beat \d/);
  await expect(hand(friend)).toHaveCount(3);
  await skipToEnd(friend);
  await expect(main(friend)).toContainText("You matched your friend’s score.");
  await expect(friend.getByRole("group", { name: "Side by side" }).getByRole("row")).toHaveCount(8);
  await friend.close();
});
