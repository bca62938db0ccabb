// Nothing is lost, and nothing counts twice.
import {
  BACKUP,
  button,
  dialog,
  download,
  erase,
  importBackup,
  link,
  listen,
  main,
  pass,
  refuseWrites,
  reload,
  stored,
  title,
  unfold,
  visit,
} from "../support/site.js";
import { again, calls, deal, figure, QUICK, skipToEnd, step } from "../support/sleuth.js";
import {
  loseSimon,
  repeatSequence,
  solveSmoothie,
  typeName,
  whoIsPlaying,
} from "../support/small-games.js";
import { expect, test } from "../support/test.js";

test("a game counts before its last Continue, and storage is asked to last", async ({ page }) => {
  await page.addInitScript(() => {
    StorageManager.prototype.persist = async () => Object.assign(window, { asked: true });
  });
  await deal(page, `${QUICK}1`);
  expect(await page.evaluate(() => window.asked)).toBeUndefined();
  while (!(await stored(page))["sleuth:history"]) await step(page);
  await expect(again(page)).toHaveCount(0);
  expect(await page.evaluate(() => window.asked)).toBe(true);
  await visit(page, "records");
  await expect(figure(page, "Easy, quick", "Played")).toHaveText("1");
});

test("no open game is dropped until it is abandoned", async ({ page }) => {
  for (let seed = 1; seed <= 14; seed++) await visit(page, `${QUICK}${seed}`);
  await link(page, "Sleuth home").click();
  await button(page, "13 more").click();
  await button(dialog(page), "Abandon").first().click();
  await button(dialog(page), "Abandon it").click();
  await expect(button(dialog(page), "Resume")).toHaveCount(13);
  await button(dialog(page), "Resume").last().click();
  await expect(page).toHaveURL(/seed=1&/);

  await visit(page, `${QUICK}14`);
  await button(page, "Deal it again").click();
  await button(page, "Game stats").click();
  await expect(dialog(page)).toContainText("This game is assisted");
});

test("a replay has its own address, and Back finds the debrief as it was", async ({ page }) => {
  await deal(page, "play?level=mastermind&seed=6");
  await skipToEnd(page);
  const debrief = await main(page).textContent();
  await button(page, "Replay").last().click();
  await expect(calls(page).first()).toBeVisible();
  await reload(page);
  await expect(calls(page).first()).toBeVisible();
  await page.goBack();
  await expect(main(page)).toHaveText(debrief);
});

test("an import keeps the settings here until asked", async ({ page }) => {
  const pace = async () => JSON.parse((await stored(page))["sleuth:settings"]).data.pace;
  await visit(page, "");
  await button(page, "Sound").click();
  await importBackup(page, BACKUP);
  expect(await pace()).toBe("normal");
  await button(page, "Use the backup’s settings").click();
  await expect.poll(pace).toBe("manual");
  await expect(button(page, "Use the backup’s")).toHaveCount(0);
});

test("an import into full storage says so, however often it is tried", async ({ page }) => {
  await refuseWrites(page);
  for (const _ of ["once", "twice"]) {
    await importBackup(page, BACKUP);
    await expect(page.getByRole("status")).toContainText("nothing was imported");
  }
});

test("each child's name stays on their own line", async ({ page }) => {
  await visit(page, "smoothie");
  await button(page, "Easy").click();
  for (const name of ["Ada\u202E", "Bo"]) {
    await typeName(whoIsPlaying(page), name);
    await button(page, "Play").click();
    await solveSmoothie(page);
    await reload(page);
  }

  const heard = await listen(page);
  await visit(page, "simon");
  await page.getByRole("switch", { name: "Strict" }).click();
  await typeName(whoIsPlaying(page), "Cy");
  await button(page, "Start").click();
  await repeatSequence(page, heard);
  await button(page, "Change player").click();
  await typeName(whoIsPlaying(page), "Di");
  await button(page, "Keep playing").click();
  await expect(button(page, "Change player")).toHaveText("Cy");
  for (const name of ["Start", "Yes"]) await button(page, name).click();
  await repeatSequence(page, heard);
  await visit(page, "records");
  for (const game of ["Simon", "Smoothie Moves"]) await unfold(page, game);
  const names = (game) => page.getByRole("region", { name: game }).locator("th + td");
  await expect(names("Simon")).toHaveText(["Cy", "Di"]);
  expect((await names("Smoothie Moves").allTextContents()).sort()).toEqual(["Ada", "Bo"]);
});

test("a rename outlasts an older backup, whichever is imported first", async ({ page }) => {
  await visit(page, "smoothie");
  await typeName(whoIsPlaying(page), "Zed");
  for (const name of ["Easy", "Play"]) await button(page, name).click();
  await solveSmoothie(page);
  await visit(page, "records");
  const older = await download(page, "Export everything");
  await unfold(page, "Smoothie Moves");
  await button(page, "Rename Zed").click();
  await page.keyboard.type("Ada\n");
  const newer = await download(page, "Export everything");
  await importBackup(page, older);
  await unfold(page, "Smoothie Moves");
  await expect(button(page, "Rename Ada")).toBeVisible();
  await erase(page);
  await expect(button(page, "Rename")).toHaveCount(0);
  for (const backup of [older, newer]) await importBackup(page, backup);
  await unfold(page, "Smoothie Moves");
  await expect(button(page, "Rename Ada")).toBeVisible();
});

test("Start, Strict, Restart and the way home ask before ending a game", async ({ page }) => {
  const heard = await listen(page);
  await visit(page, "simon");
  await button(page, "Start").click();
  await repeatSequence(page, heard);
  for (const control of [button(page, "Start"), page.getByRole("switch", { name: "Strict" })]) {
    await control.click();
    await button(dialog(page), "Keep playing").click();
  }
  await loseSimon(page, heard);
  await expect(dialog(page)).toContainText(/Score 1.*Strict/);

  await visit(page, "smoothie");
  await button(page, "Play").click();
  await button(page, "Cup 1").click();
  for (const name of ["Restart", "Start screen"]) {
    await button(page, name).click();
    await button(dialog(page), "Keep playing").click();
  }
  await expect(main(page)).toContainText("Moves 1");
});

test("a tab's clock writes over no move, even one that it has not heard of", async ({
  page,
  context,
}) => {
  await page.addInitScript(() => {
    window.addEventListener("storage", (event) => event.stopImmediatePropagation(), true);
  });
  await visit(page, "smoothie");
  for (const name of ["Play", "Cup 1"]) await button(page, name).click();
  const other = await context.newPage();
  await visit(other, "smoothie");
  for (const name of ["Restart", "Yes", "Cup 5"]) await button(other, name).click();
  await expect(main(other)).toContainText("Time 0:02");
  await reload(page);
  for (const tab of [page, other]) await expect(button(tab, "Cup 5")).toHaveAccessibleName(/: /);
});

test("a tab that follows a game of Smoothie Moves stops its clock", async ({ page, context }) => {
  await context.clock.install();
  await visit(page, "smoothie");
  const other = await context.newPage();
  await visit(other, "smoothie");
  for (const name of ["Play", "Cup 1"]) await button(other, name).click();
  await expect(button(page, "Cup 1")).toHaveAccessibleName(/: /);
  await pass(other, 2500);
  await expect(main(other)).not.toContainText("Time 0:00");
  await expect(main(page)).toContainText("Time 0:00");
});

test("two children are offered Sleuth's names, and then keep their own", async ({ page }) => {
  const [first, second] = ["First player", "Second player"].map((it) => page.getByLabel(it));
  const [one, two] = [1, 2].map((seat) => page.getByLabel(`Player ${seat}’s name`));
  const openSleuthsNames = async () => {
    await visit(page, "");
    await button(page, "With friends").click();
  };
  await openSleuthsNames();
  await one.fill("Ann");
  await two.fill("Ben");
  await visit(page, "smoothie");
  await typeName(whoIsPlaying(page), "Cy");
  for (const name of ["Play", "Start screen", "Two players"]) await button(page, name).click();
  await expect(first).toHaveValue("Ann");
  await typeName(second, "Bo");
  await button(page, "Play").click();

  await openSleuthsNames();
  await expect(one).toHaveValue("Ann");
  await expect(two).toHaveValue("Ben");
  await one.fill("Dad");
  await visit(page, "smoothie");
  await expect(main(page)).toContainText("Ann: 0Bo: 0");
  await button(page, "Start screen").click();
  await expect(first).toHaveValue("Ann");
});

test("names typed for a game that is never dealt leave the running one alone", async ({ page }) => {
  await visit(page, "");
  for (const [first, second] of [
    ["Ada", "Bo"],
    ["Cy", "Di"],
  ]) {
    await link(page, "Sleuth home").click();
    await button(page, "With friends").click();
    await page.getByLabel("Player 2’s name").clear();
    await page.getByLabel("Player 1’s name").fill(first);
    await page.keyboard.press("Enter");
    await page.keyboard.type(`${second}\n`);
    if (first === "Ada") await expect(title(page)).toHaveText(/Two players$/);
  }
  await button(page, "Keep it").click();
  await button(page, "Resume").click();
  await expect(main(page)).toContainText(/Ada \d+ in handBo \d+/);
});
