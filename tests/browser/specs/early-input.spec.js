// What is done on a pre-rendered page is still done once the wasm has replaced it.
import { arrive, BACKUP, button, dialog, file, main, running, SIXTEEN } from "../support/site.js";
import { calls } from "../support/sleuth.js";
import { expect, test } from "../support/test.js";
import { ROADS } from "../support/workshop.js";

test("a level outranks an earlier press, and Sound stays as it was shown", async ({ page }) => {
  const release = await arrive(page, "./");
  for (const name of ["Sound", "Sound", "Sound", "Settings", "Hard"])
    await button(page, name).click();
  await expect(button(page, "Sound")).toHaveAttribute("aria-pressed", "false");
  release();
  await expect(calls(page).first()).toBeEnabled();
  await expect(dialog(page)).toHaveCount(0);
  await expect(button(page, "Sound")).toHaveAttribute("aria-pressed", "false");
});

test("the focus, a search and an order outlast the wasm's arrival", async ({ page }) => {
  const release = await arrive(page, "detectives/");
  await page.getByRole("combobox", { name: "Sort by" }).selectOption({ label: "Cases" });
  await page.getByRole("searchbox").pressSequentially("Mar");
  release();
  await running(page);
  await expect(page.getByRole("searchbox")).toBeFocused();
  await page.keyboard.type("ple");
  await expect(page.getByRole("heading", { level: 2 })).toHaveText([/Marple/]);
  await expect(page.getByRole("combobox", { name: "Sort by" })).toHaveValue("cases");
});

test("so does a click that is halfway down", async ({ page }) => {
  const release = await arrive(page, "./");
  await button(page, "Hard").hover();
  await page.mouse.down();
  release();
  await running(page);
  await expect(button(page, "Hard")).toBeFocused();
  await page.mouse.up();
  await expect(page).toHaveURL(/level=hard/);
});

test("a press is forgotten once the player has moved on", async ({ page }) => {
  for (const key of ["Escape", "a"]) {
    const release = await arrive(page, "detectives/");
    await button(page, "Settings").click();
    await page.getByRole("searchbox").press(key);
    release();
    await running(page);
    await page.keyboard.type("Marple");
    await expect(page.getByRole("searchbox")).toHaveValue(/Marple$/);
    await expect(dialog(page)).toHaveCount(0);
  }
});

test("every option is set before the press that follows it", async ({ page }) => {
  let release = await arrive(page, "smoothie/");
  for (const name of ["Easy", "Hard", "Two players", "Play"]) await button(page, name).click();
  release();
  await expect(button(page, "Cup 20")).toBeVisible();
  await expect(main(page)).toContainText("Player 2");

  await page.addInitScript(() => {
    window.print = () => Object.assign(window, { printed: document.body.innerHTML });
  });
  release = await arrive(page, "print/");
  await page.getByRole("checkbox", { name: "Backs" }).check();
  await button(page, "Print").click();
  release();
  await page.waitForFunction(() => window.printed);
  await expect(page.getByRole("checkbox", { name: "Backs" })).toBeChecked();
  expect(await page.evaluate(() => window.printed === document.body.innerHTML)).toBe(true);
});

test("a file is imported, whether it is picked before the wasm or after", async ({ page }) => {
  let release = await arrive(page, "workshop/");
  const opened = page.waitForEvent("filechooser");
  await page.getByLabel("Import a file").click();
  const picker = await opened;
  release();
  await running(page);
  await picker.setFiles(file("deck.json", SIXTEEN));
  await expect(page.getByText(/^Imported/)).toBeVisible();

  release = await arrive(page, "records/");
  await page.getByLabel("Import a backup").setInputFiles(file("backup.json", BACKUP));
  release();
  await expect(page.getByRole("status")).toContainText("Imported");
});

test("so are pasted cells", async ({ page }) => {
  const release = await arrive(page, "workshop/");
  await page.getByRole("textbox").fill(ROADS);
  release();
  await expect(button(page, "Make the deck")).toBeVisible();
});
