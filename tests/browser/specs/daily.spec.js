import {
  BACKUP,
  button,
  download,
  importBackup,
  link,
  main,
  reload,
  section,
  title,
  unfold,
  visit,
} from "../support/site.js";
import { again, figure, skipToEnd } from "../support/sleuth.js";
import { expect, test } from "../support/test.js";
import { dealWits, firstChoice, hand, nextTrick, playTrick } from "../support/wits.js";

test.use({ timezoneId: "Europe/London" });

const at = (page, moment) => page.clock.setFixedTime(new Date(moment));

async function expectOnLanding(page, status) {
  await visit(page, "");
  await expect(link(page, "Daily Case")).toHaveText(`Daily Case ${status}`);
}

test("the Daily is waiting, begun and done, and shares its marks and its finding", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  // The clocks go forward in the night, so midnight is an hour nearer than it looks.
  await at(page, "2027-03-28T00:30Z");
  await expectOnLanding(page, "Waiting for you");
  await dealWits(page, "daily");
  await expect(page).toHaveTitle("Daily Case 94 · Sleuth");
  await playTrick(page);
  await expectOnLanding(page, "Begun");
  await link(page, "Daily Case").click();
  await nextTrick(page);
  await skipToEnd(page);
  await expect(main(page)).toContainText(/The next case opens at midnight, in 22 hours 30 minutes/);
  await button(page, "Share").click();
  await page.getByText("Copied").waitFor();
  const text = await page.evaluate(() => navigator.clipboard.readText());
  const [, marks, won] = text.match(
    /^Sleuth · Daily Case 94\n([🟩🔻]{7})\n(\d) of 7(?: · par 5)?\n(?:🔎 Got|💨 Missed) the culprit on \2 clues?\nhttp\S+daily\?day=2027-03-28&moves=1\.\w+$/u,
  );
  expect([...marks].filter((mark) => mark === "🟩")).toHaveLength(Number(won));

  await button(page, "Replay this deal").click();
  await firstChoice(page);
  await skipToEnd(page);
  await expectOnLanding(page, "Done");
  await visit(page, "records");
  await expect(figure(page, "Daily Case", "Played")).toHaveText("1");
  await at(page, "2027-03-28T23:01Z");
  await expectOnLanding(page, "Waiting for you");
});

test("it is one deal on one date, wherever that date is", async ({ browser, baseURL }) => {
  const deals = [];
  for (const [timezoneId, moment] of [
    ["Pacific/Kiritimati", "2027-01-09T10:30Z"],
    ["Pacific/Pago_Pago", "2027-01-11T10:30Z"],
  ]) {
    const page = await browser.newPage({ timezoneId, baseURL });
    await at(page, moment);
    await dealWits(page, "daily");
    deals.push([await page.title(), await hand(page).allTextContents()]);
    await page.close();
  }
  expect(deals[0]).toEqual(deals[1]);
});

test("a Daily outlasts midnight and another tab's hints, and is tried again as itself", async ({
  page,
  context,
}) => {
  await page.clock.setFixedTime(new Date("2027-01-10T23:59"));
  await dealWits(page, "daily");
  const firstHand = await hand(page).allTextContents();
  await playTrick(page);
  const other = await context.newPage();
  await visit(other, "");
  await button(other, "Settings").click();
  await other.getByRole("checkbox", { name: /Hints/ }).check();

  await page.clock.setFixedTime(new Date("2027-01-11T00:01"));
  await reload(page);
  await link(page, "Resume it").click();
  await expect(page).toHaveTitle(/^Daily Case 17 /);
  await nextTrick(page);
  await skipToEnd(page);
  await expect(main(page)).toContainText("Daily Case 17 · Streak: 1 day");
  await other.getByRole("checkbox", { name: /Hints/ }).uncheck();
  await again(page).click();
  await expect(hand(page)).toHaveText(firstHand);

  await page.goBack();
  await link(page, "Today’s case").click();
  await firstChoice(page);
  await expect(page).toHaveTitle(/^Daily Case 18 /);
  await skipToEnd(page);
  await expect(main(page)).toContainText(/Streak: 2 days.*Safari does after seven days/);
  expect(await download(page, "Export everything")).toContain("history");
  await section(page, "Records").click();
  await expect(link(page, "Past cases")).toContainText("Daily streak: 2.");
  await unfold(page, "Your games");
  await expect(page.getByRole("region", { name: "Daily Case" })).not.toContainText(/streak/i);
});

test("a Daily that is resumed two days late says that it no longer counts", async ({ page }) => {
  await at(page, "2027-01-10T12:00Z");
  await dealWits(page, "daily");
  await playTrick(page);
  await at(page, "2027-01-12T12:00Z");
  await visit(page, "");
  // With its parts already here, the page raises the notice as it is first drawn.
  await page.waitForLoadState("networkidle");
  await button(page, "Resume").click();
  await expect(page.getByRole("alert")).toContainText("no longer counts");
});

test("a past day is played from the calendar, and leaves the streak alone", async ({ page }) => {
  await at(page, "2027-01-02T12:00Z");
  await dealWits(page, "daily");
  await visit(page, "calendar");
  await expect(link(page, /January 2027/)).toHaveCount(2);
  await button(page, "Earlier month").click();
  await link(page, "31 December 2026, not played").click();
  await expect(page).toHaveTitle("Daily Case 7: The Great Cheese Robbery · Sleuth");
  await firstChoice(page);
  await skipToEnd(page);
  await page.goBack();
  await expect(main(page)).toContainText("Daily streak0Best daily streak0");
  await expect(link(page, /31 December 2026, (solved|missed) later/)).toBeVisible();

  await visit(page, "daily?day=2027-01-03");
  await expect(main(page)).toContainText("opens on 3 January 2027");
  await visit(page, "daily?day=2027-02-30");
  await expect(main(page)).toContainText("“2027-02-30” is not a date");
});

test("a classic Daily that is under way is finished as one, and starts the streak", async ({
  page,
}) => {
  await at(page, "2026-12-25T12:00Z");
  const backup = JSON.parse(BACKUP);
  const { daily, settings } = backup.data.sleuth;
  backup.data.sleuth = { settings, daily: daily.replace(/("actions":"\.\d\.\.)[^"]*/, "$1") };
  await importBackup(page, JSON.stringify(backup));
  await expectOnLanding(page, "Begun");
  await link(page, "Daily Case").click();
  await expect(page.getByRole("region", { name: "Your card", exact: true })).toBeVisible();
  await expect(title(page)).toHaveText("Sleuth: Daily Case 1");
  await skipToEnd(page);

  await at(page, "2026-12-26T12:00Z");
  await dealWits(page, "daily");
  await skipToEnd(page);
  await expectOnLanding(page, "Done");
  await expect(link(page, "2-day streak")).toBeVisible();
});

test("a finished day whose game is no longer kept shows its result, and can be replayed", async ({
  page,
}) => {
  await at(page, "2027-01-10T12:00Z");
  await dealWits(page, "daily");
  const firstHand = await hand(page).allTextContents();
  await skipToEnd(page);
  await visit(page, "");
  // This is what finishing ten later days does.
  await page.evaluate(() => {
    for (const key of Object.keys(localStorage))
      if (key.startsWith("sleuth:wits/")) localStorage.removeItem(key);
  });
  await visit(page, "daily?day=2027-01-10");
  await expect(main(page)).toContainText(
    /You (won|lost) Daily Case 17, \d–\d\. (You found the culprit|The culprit got away)\./,
  );
  await button(page, "Replay this deal").click();
  await expect(hand(page)).toHaveText(firstHand);
  await skipToEnd(page);
  await link(page, "Records").last().click();
  await expect(figure(page, "Daily Case", "Played")).toHaveText("1");
  await unfold(page, "Your games");
  await expect(page.getByRole("table", { name: "Recent games" })).toContainText(", replay");
});
