import {
  button,
  dialog,
  HEADINGS,
  link,
  main,
  PHONE,
  ROUTES,
  section,
  title,
  visit,
} from "../support/site.js";
import { deal, playRound, QUICK, skipToEnd } from "../support/sleuth.js";
import { expect, test } from "../support/test.js";
import { dealWits, playTrick, table } from "../support/wits.js";

const SECTIONS = {
  Play: "",
  Casebook: "cases",
  "How to Play": "how-to-play",
  Detectives: "detectives",
  Decks: "decks",
  Records: "records",
  Workshop: "workshop",
  "More games": "games",
};
const WITHIN = {
  Play: /^(play|wits|learn|daily|online)$/,
  Casebook: /^cases\//,
  Detectives: /^(detectives\/|print$)/,
  Records: /^calendar$/,
  "More games": /^(simon|smoothie|qwetht)$/,
};
const NAMES = Object.keys(SECTIONS);

const resume = (page) => link(page.getByRole("banner"), "Resume");

for (const phone of [false, true]) {
  test(`every page leads to every section, and marks its own: ${phone ? "phone" : "desktop"}`, async ({
    page,
  }) => {
    if (phone) await page.setViewportSize(PHONE);
    const links = page.getByRole("navigation").getByRole("link");
    // The menu has the header's own links, so a few pages are enough for it.
    const routes = phone ? ["", "play", "cases/marrow", "simon"] : ROUTES;
    for (const [index, route] of routes.entries()) {
      await visit(page, route);
      await expect(title(page)).toHaveText(HEADINGS[route]);
      if (phone) await button(page, "Menu").click();
      await expect(links).toHaveText(NAMES);
      const marks = await links.evaluateAll((all) => all.map((it) => it.ariaCurrent));
      const mark = (name) => (SECTIONS[name] === route ? "page" : WITHIN[name]?.test(route));
      expect(marks, route).toEqual(NAMES.map((name) => (mark(name) ? `${mark(name)}` : null)));
      const next = index % NAMES.length;
      await links.nth(next).click();
      await expect(title(page)).toHaveText(HEADINGS[SECTIONS[NAMES[next]]]);
      await expect(dialog(page)).toHaveCount(0);
    }
  });
}

test("the latest game in progress is one press away, until it is over", async ({
  page,
  context,
}) => {
  await page.setViewportSize(PHONE);
  const other = await context.newPage();
  await visit(other, "simon");
  await expect(resume(other)).toHaveCount(0);
  await deal(page, `${QUICK}1`);
  await playRound(page);
  await expect(resume(page)).toHaveCount(0);
  await expect(resume(other)).toBeVisible();
  for (const route of ["how-to-play", "records", "workshop", "qwetht"]) {
    await visit(page, route);
    await resume(page).click();
    await expect(main(page)).toContainText(/You (win|lose) the round|A draw/);
  }
  await skipToEnd(page);
  await expect(resume(other)).toHaveCount(0);

  await dealWits(page, "daily");
  await playTrick(page);
  await section(other, "Detectives").click();
  await resume(other).click();
  await expect(title(other)).toHaveText(/Daily Case/);
  await expect(table(other)).toContainText(/takes? the trick/);
});

test("a phone has the rules and several detectives in view", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await visit(page, "");
  await expect(link(page, "How to Play")).toBeInViewport();
  await visit(page, "detectives");
  await expect(page.getByRole("listitem").nth(4)).toBeInViewport({ ratio: 1 });
});

test("the narrowest phone has Settings in its menu", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 480 });
  await visit(page, "simon");
  await button(page, "Menu").click();
  await button(page, "Settings").click();
  await expect(dialog(page).getByRole("combobox", { name: "Theme" })).toBeVisible();
});

test("the link to the page that is showing starts it afresh", async ({ page }) => {
  await visit(page, "detectives");
  await page.getByRole("searchbox").fill("poirot");
  await expect(page).toHaveURL(/q=poirot/);
  await section(page, "Detectives").click();
  await expect(page.getByRole("searchbox")).toHaveValue("");
  await expect(link(page, "Miss Marple")).toBeVisible();
});
