import { execFileSync } from "node:child_process";
import {
  button,
  copied,
  deckOf,
  dialog,
  importDeck,
  link,
  main,
  reload,
  scanned,
  siteDeck,
  title,
  visit,
} from "../support/site.js";
import { calls, deal, skipToEnd } from "../support/sleuth.js";
import { expect, test } from "../support/test.js";
import { makeDeck, photos, ROADS, report } from "../support/workshop.js";

test("a link and its QR code play the deck on a device that has never seen it", async ({
  page,
  browser,
}) => {
  await makeDeck(page, `Old roads\n${ROADS}`);
  await page.getByLabel("Add photos").setInputFiles(await photos(page, ["salt way.jpg"]));
  await report(page, "Added 1 photo").waitFor();
  await button(page, "Share").click();
  await expect(dialog(page)).toContainText("Photos do not fit in a link");
  const address = await copied(page, "Send the link");
  expect(await scanned(page)).toBe(address);

  const friend = await browser.newPage();
  await visit(friend, `${address}).`);
  await expect(title(friend)).toHaveText("Old roads");
  await button(friend, "Easy").click();
  await reload(friend);
  await expect(calls(friend).first()).toHaveText(/Length [\d,]+ km/);
  await friend.close();

  // The sender's own copy is found, photo and all, and no second one is made.
  await visit(page, address);
  await expect(page.getByRole("option")).toHaveText(["The detectives", "Old roads"]);
});

test("a result on such a deck is shared with the deck, and a torn link says so", async ({
  page,
  browser,
}) => {
  const deck = await importDeck(
    page,
    deckOf([
      [1, 4],
      [2, 3],
      [3, 2],
      [4, 1],
    ]),
  );
  await deal(page, `play?level=easy&seed=3&length=quick&${deck}`);
  const first = await calls(page).allTextContents();
  await skipToEnd(page);
  const address = await copied(page, "Share");
  const friend = await browser.newPage();
  await visit(friend, address.slice(0, -9));
  await expect(main(friend)).toContainText("has been cut short");
  await friend.goto("about:blank");
  await deal(friend, address);
  await expect(calls(friend)).toHaveText(first);
  await friend.close();
});

/** Each page's words, with their boxes in millimetres. */
async function printed(page, format) {
  const path = test.info().outputPath(`${format}.pdf`);
  await page.pdf({ path, format });
  const pages = execFileSync("pdftotext", ["-bbox", path, "-"]).toString().split("<page ").slice(1);
  const WORD = /xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</g;
  return pages.map((text) => {
    const millimetres = (points) => (points * 25.4) / 72;
    const margin = (millimetres(text.match(/width="(.*?)"/)[1]) - 189) / 2;
    return [...text.matchAll(WORD)].map(([, ...box]) => {
      const word = box.pop();
      const [left, top, right, bottom] = box.map(millimetres);
      const card = (x, y) => Math.floor((y - 7.5) / 88) * 3 + Math.floor((x - margin) / 63);
      return { word, cards: [card(left, top), card(right, bottom)] };
    });
  });
}

for (const format of ["A4", "Letter"]) {
  test(`cards print nine to a page of ${format}, each whole in its own place`, async ({ page }) => {
    const rows = Array.from({ length: 11 }, (_, n) =>
      Array.from({ length: 8 }, (_, at) => 1000 + n * 10 + at),
    );
    await importDeck(
      page,
      deckOf(rows, (n) => `A rather long name for card ${n}`),
    );
    await link(page, "Print and play").click();
    await page.getByRole("checkbox", { name: "Backs" }).check();
    const pages = await printed(page, format);
    expect(pages.map((words) => words.length > 0)).toEqual([true, false, true, false]);
    for (const [index, row] of rows.entries()) {
      const words = pages[2 * Math.floor(index / 9)];
      const inPlace = words.filter(({ cards }) => cards.every((it) => it === index % 9));
      expect(inPlace.map((it) => it.word)).toEqual(expect.arrayContaining(row.map(String)));
    }
    expect(pages[2].find((it) => it.word === "Deal").cards).toEqual([2, 2]);

    await visit(page, "print");
    await page.getByRole("checkbox", { name: "rules" }).uncheck();
    expect(await printed(page, format)).toHaveLength(Math.ceil(siteDeck.detectives.length / 9));
  });
}
