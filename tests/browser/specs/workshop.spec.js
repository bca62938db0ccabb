import {
  button,
  deckOf,
  download,
  importDeck,
  importFile,
  link,
  main,
  reload,
  SIXTEEN,
  siteDeck,
  stored,
  title,
  visit,
} from "../support/site.js";
import { again, calls, deal, lastSaid, playRound, skipToEnd } from "../support/sleuth.js";
import { expect, test } from "../support/test.js";
import { cell, field, makeDeck, paste, proof, ROADS, report } from "../support/workshop.js";

const names = (page) => page.getByRole("textbox", { name: /^Name, row/ });

test("a deck is typed from nothing, survives a reload, and plays with lowest-wins", async ({
  page,
}) => {
  await visit(page, "workshop");
  await button(page, "Start from nothing").click();
  await expect(button(page, "Remove attribute").first()).toBeDisabled();
  await button(page, "Play this deck").click();
  await expect(report(page, "not ready")).toContainText("needs two cards");
  await field(page, "Attribute 1 name").fill("Weight");
  await field(page, "Attribute 1 unit").fill("kg");
  await page.getByRole("group", { name: "Weight" }).getByRole("checkbox").check();
  await cell(page, "Name", 1).click();
  await page.keyboard.type("Mouse\nMoose");
  for (const number of ["450", "1"]) {
    await page.keyboard.press("Tab");
    await page.keyboard.type(number);
  }
  await page.keyboard.press("ArrowUp");
  await page.keyboard.type("1");
  await cell(page, "Weight", 1).fill("0,02");
  await expect(proof(page)).toContainText("MouseWeight 0.02 kg");
  await reload(page);
  await expect(page.getByRole("row", { name: "Moose (can hardly win) 0%" })).toBeVisible();
  expect(JSON.parse(await download(page, "Export the deck")).lowestWins).toEqual(["Weight"]);
  await button(page, "Play this deck").click();
  await button(page, "Easy").click();
  await playRound(page);
  await expect(lastSaid(page)).toContainText(/Your Mouse.*You win|Your Moose.*You lose/);
});

test("Enter adds a row, and a paste fills cells, which can be undone", async ({ page }) => {
  await makeDeck(page, ROADS);
  await cell(page, "Name", 4).press("Enter");
  await expect(cell(page, "Name", 5)).toBeFocused();
  expect(await paste(field(page, "Biography"), "One cell")).toBe(true);
  expect(await paste(cell(page, "Name", 5), "One cell")).toBe(true);
  await paste(cell(page, "Toll", 4), "9\t8\r\n7\t6\r\n");
  await expect(cell(page, "Low point", 5)).toHaveValue("6");
  await button(page, "Undo").click();
  await expect(cell(page, "Toll", 4)).toHaveValue("1.25");
});

test("deleting can be undone, and Back leads to the list of decks", async ({ page }) => {
  await makeDeck(page, ROADS);
  await page.goBack();
  await button(page, "Start from the").click();
  await expect(names(page)).toHaveCount(Math.min(40, siteDeck.detectives.length));
  const before = await stored(page);
  for (const start of ["Remove this card", "Remove attribute", "Delete this deck"])
    await button(page, start).first().click();
  await expect(title(page)).toHaveText("The Workshop");
  for (let undone = 0; undone < 3; undone++) await button(page, "Undo").click();
  expect(await stored(page)).toEqual(before);
  await link(page, "All your decks").click();
  await link(page, "Untitled deck").click();
  await expect(cell(page, "Name", 1)).toHaveValue("Amber Road");
});

test("one detective is copied as JSON, and pasted or dropped into a deck", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await importFile(page, SIXTEEN);
  await button(page, "Copy as JSON").click();
  await page.getByText("Copied to the clipboard.").waitFor();
  const holmes = await page.evaluate(() => navigator.clipboard.readText());
  expect(JSON.parse(holmes)).toEqual(JSON.parse(SIXTEEN)[0]);

  await paste(title(page), `\`\`\`json\n${holmes.replace("Sherlock", "Mycroft")}\n\`\`\``);
  await expect(proof(page)).toContainText("Mycroft Holmes");
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const data = new DataTransfer();
      data.items.add(new File([text], "enola.json"));
      return data;
    },
    holmes.replace("Sherlock", "Enola"),
  );
  await title(page).dispatchEvent("drop", { dataTransfer });
  await expect(names(page)).toHaveCount(18);
});

test("the largest deck lists and plays", async ({ page }) => {
  const rows = Array.from({ length: 500 }, (_, n) =>
    [1, 3, 7, 11, 13, 17, 19, 23].map((by) => (n * by) % 101),
  );
  const deck = await importDeck(page, deckOf(rows));
  await button(page, "Show more").click();
  await expect(page.getByRole("heading", { level: 2 })).toHaveCount(96);
  await deal(page, `play?level=mastermind&seed=1&length=quick&${deck}`);
  await expect(calls(page)).toHaveCount(8);
  await skipToEnd(page);
  await expect(page.getByRole("main")).toContainText("after 15 rounds");
});

test("the landing page offers a finished deck for both games", async ({ page }) => {
  await visit(page, "workshop");
  await button(page, "Start from nothing").click();
  await page.goBack();
  await button(page, "Start from the").click();
  await field(page, "Attribute 1 name").fill("Foes");
  await visit(page, "");
  const decks = page.getByRole("combobox", { name: "Deck" });
  await expect(decks.getByRole("option")).toHaveText(["The detectives", "My detectives"]);
  await decks.selectOption("My detectives");
  await expect(main(page)).toContainText(/Classic: about \d\d rounds. Battle of Wits: 7 tricks/);
  await page.getByRole("radio", { name: /Battle of Wits/ }).check();
  await button(page, "Easy").click();
  await expect(button(page, "Foes")).toBeEnabled();
});

test("Play Again still deals after the deck has been edited", async ({ page, context }) => {
  await deal(page, `play?level=easy&seed=1&length=quick&${await importDeck(page, SIXTEEN)}`);
  await skipToEnd(page);
  const other = await context.newPage();
  await visit(other, "workshop");
  await link(other, "Untitled deck").click();
  await cell(other, "Cases", 1).fill("146");
  await again(page).click();
  await expect(main(page)).toContainText("Round 1");
});
