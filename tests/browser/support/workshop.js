import { readFileSync } from "node:fs";
import { button, title, visit } from "./site.js";

export const fixture = (name) =>
  readFileSync(new URL(`../../fixtures/import/${name}`, import.meta.url));
export const ROADS = fixture("pasted.tsv").toString();

export const field = (page, name) => page.getByRole("textbox", { name, exact: true });
export const cell = (page, column, row) => field(page, `${column}, row ${row}`);
export const proof = (page) => page.getByRole("img", { name: "The card as it will be dealt" });
export const report = (page, headline) => page.getByRole("status").filter({ hasText: headline });

/** Pastes as a spreadsheet does, with a picture of the cells beside their text. Says whether the
 * page left it to the browser. */
export const paste = (target, text) =>
  target.evaluate((element, cells) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", cells);
    clipboardData.items.add(new File(["cells"], "image.png", { type: "image/png" }));
    const options = { clipboardData, bubbles: true, cancelable: true };
    return element.dispatchEvent(new ClipboardEvent("paste", options));
  }, text);

/** Makes a deck from pasted cells, and stays in its editor. */
export async function makeDeck(page, cells) {
  await visit(page, "workshop");
  await paste(title(page), cells);
  await button(page, "Make the deck").click();
  await report(page, "Imported").waitFor();
}

/** A different JPEG for each name, as grainy as a photograph. */
export async function photos(page, names) {
  const drawn = await page.evaluate((count) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 120, height: 120 });
    const [pen, pixels] = [canvas.getContext("2d"), new ImageData(120, 120)];
    return Array.from({ length: count }, () => {
      crypto.getRandomValues(pixels.data);
      pen.putImageData(pixels, 0, 0);
      return canvas.toDataURL("image/jpeg").split(",")[1];
    });
  }, names.length);
  const buffer = (at) => Buffer.from(drawn[at], "base64");
  return names.map((name, at) => ({ name, mimeType: "image/jpeg", buffer: buffer(at) }));
}

/** Leaves `localStorage` with no room at all. */
export const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler-${size}`, "x".repeat(size));
      } catch {}
    }
  });

export const makeRoom = (page) =>
  page.evaluate(() => {
    for (const key of Object.keys(localStorage))
      if (key.startsWith("filler")) localStorage.removeItem(key);
  });

/** Runs in the page. */
export const countPictures = () =>
  new Promise((resolve) => {
    indexedDB.open("sleuth").onsuccess = ({ target: { result: database } }) => {
      const count = database.transaction("pictures").objectStore("pictures").count();
      count.onsuccess = () => resolve(count.result);
    };
  });
