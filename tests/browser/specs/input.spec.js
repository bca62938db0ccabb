// Input as people give it.
import {
  button,
  dialog,
  importDeck,
  link,
  main,
  middleOf,
  reload,
  running,
  SIXTEEN,
  title,
  visit,
} from "../support/site.js";
import { again, calls, deal, lastSaid, playOut, playRound, proceed } from "../support/sleuth.js";
import { frozenSimon, hearSequence, repeatSequence } from "../support/small-games.js";
import { expect, test } from "../support/test.js";

test("Simon hears taps that overlap or slide, on the way down and once each", async ({ page }) => {
  const [heard, wait] = await frozenSimon(page);
  await button(page, "Start").click();
  for (const _ of [1, 2]) await repeatSequence(page, heard, wait);
  const sequence = await hearSequence(page, heard, wait);
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  const [first, second, third] = await Promise.all(
    sequence.map(async (pad, id) => {
      const [x, y] = await middleOf(button(page, pad));
      return { x: x + id, y, id };
    }),
  );
  await touch("touchStart", first);
  await touch("touchEnd");
  await touch("touchStart", second);
  await expect(main(page)).toContainText("Your turn: 2 of 3");
  await touch("touchMove", { ...second, y: second.y + 25 });
  await touch("touchStart", { ...second, y: second.y + 25 }, third);
  await touch("touchEnd");
  await expect(main(page)).toContainText("Correct");
});

test("the top row calls on a French keyboard", async ({ page }) => {
  await deal(page, "play?level=easy&seed=1");
  await calls(page).first().waitFor();
  await page.locator("body").dispatchEvent("keydown", { key: "&", code: "Digit1" });
  await expect(lastSaid(page)).toContainText("You hold");
});

test("a link that has picked up punctuation still leads where it did", async ({ page }) => {
  for (const [path, heading] of [
    ["play?level=hard&seed=7).", "Sleuth: Hard"],
    ["simon).", "Simon"],
    ["how-to-play/%E2%80%9D,", "How to Play"],
    [").", /card game/],
  ]) {
    await page.goto(path, { waitUntil: "commit" });
    await expect(title(page)).toHaveText(heading);
  }
});

test("a search takes words in any order and punctuation, and lives in the address", async ({
  page,
}) => {
  await visit(page, `detectives?${await importDeck(page, SIXTEEN)}`);
  const names = page.getByRole("heading", { level: 2 });
  for (const [search, name] of [
    ["Holmes Sherlock", "Sherlock Holmes"],
    ["poirot belgian", "Hercule Poirot"],
    ["Dr. Watson", "Sherlock Holmes"],
    ["Poirrot", "Hercule Poirot"],
    ["world's", "Sherlock Holmes"],
  ]) {
    await page.getByRole("searchbox").fill(search);
    await expect(names).toHaveText([name]);
  }
  await expect(page).toHaveURL(/deck=\w+&q=world%27s$/);
  await reload(page);
  await expect(page.getByRole("searchbox")).toHaveValue("world's");
  await expect(names).toHaveCount(1);

  await visit(page, "detectives");
  for (const [search, name] of [
    ["Inspector Maigret", /Maigret/],
    ["PD James", /Cordelia Gray|Dalgliesh/],
  ]) {
    await page.getByRole("searchbox").fill(search);
    await expect(names).toHaveText([name]);
  }
});

test("favourites stop at the number asked for", async ({ page }) => {
  await visit(page, "smoothie");
  await button(page, "Easy").click();
  await button(page, "Fruit and veg").click();
  const choices = dialog(page).locator("[aria-pressed]");
  for (let at = 0; at < 5; at++) await choices.nth(at).click({ force: true });
  await expect(dialog(page).getByRole("button", { pressed: true })).toHaveCount(4);
});

test("The fallen leads to QWETHT's part of the records", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await visit(page, "qwetht");
  await button(page, "Instructions").click();
  await link(page, "The fallen").click();
  await page.waitForURL(/records/);
  await running(page);
  await expect(page.getByRole("region", { name: "QWETHT" })).toBeFocused();
  await expect(page.getByRole("region", { name: "QWETHT" })).toBeInViewport({ ratio: 0.99 });
});

test.describe("with the browser's translator on", () => {
  /** As Chrome does: it reads any new text, and once an answer has come, swaps it for fonts. */
  const translator = () => {
    const read = new WeakSet();
    const swap = (text, words) => {
      const [outer, inner] = [0, 1].map(() => document.createElement("font"));
      outer.append(inner);
      inner.append(words);
      text.before(outer);
      text.remove();
    };
    const translate = () => {
      const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      while (texts.nextNode()) {
        const text = texts.currentNode;
        if (read.has(text) || text.parentElement.closest("font, script, style, select")) continue;
        read.add(text);
        if (text.data.trim()) setTimeout(swap, 150, text, text.data);
      }
    };
    const timer = setInterval(() => document.body && translate(), 20);
    window.showOriginal = async () => {
      clearInterval(timer);
      await new Promise((resolve) => setTimeout(resolve, 200));
      for (const font of document.querySelectorAll(":not(font) > font")) {
        font.before(font.textContent);
        font.remove();
      }
      document.body.normalize();
    };
  };
  test.beforeEach(({ page }) => page.addInitScript(translator));

  /** The page says what it would if it were drawn afresh. */
  async function expectTrue(page) {
    await expect(main(page).locator("font").first()).toBeAttached();
    await page.evaluate(() => window.showOriginal());
    const translated = await main(page).textContent();
    await reload(page);
    await expect(main(page)).toHaveText(translated);
  }

  test("Sleuth stays true", async ({ page }) => {
    await deal(page, "play?level=easy&seed=1&length=quick");
    await playRound(page);
    await proceed(page);
    await expect(main(page)).toContainText("Round 2");
    await expectTrue(page);
    await playOut(page);
    await expect(again(page)).toBeVisible();
    await expectTrue(page);
    await visit(page, "detectives");
    await expect(main(page).locator("font").first()).toBeAttached();
    await page.getByRole("searchbox").pressSequentially("christie", { delay: 50 });
    await page.getByRole("combobox").selectOption("Name");
    await expectTrue(page);
  });

  test("the small games stay true", async ({ page }) => {
    await visit(page, "simon");
    await expect(main(page).locator("font").first()).toBeAttached();
    await button(page, "Start").click();
    await expect(main(page)).toContainText(/^SimonYour turn: 0 of 1/);
    await visit(page, "qwetht");
    for (const name of ["Thief", "Let's go", "Run away", "Keep going"])
      await button(page, name).click();
    await expectTrue(page);
    await visit(page, "smoothie");
    for (const name of ["Hard", "Play", "Cup 1"]) await button(page, name).click();
    await expect(main(page)).toContainText(/^Smoothie MovesMoves 1Time 0:01Find its twin!$/);
  });
});
