import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { host } from "../../../scripts/lib/host.mjs";
import {
  button,
  HEADINGS,
  link,
  ROUTES,
  reload,
  running,
  section,
  siteDeck,
  title,
  visit,
} from "../support/site.js";
import { deal, playRound } from "../support/sleuth.js";
import { DIST, expect, test } from "../support/test.js";

test("every route has a page, which reloads however its address ends", async ({
  page,
  request,
}) => {
  const forms = (route) =>
    route ? [route, `${route}/`, `${route}/index.html`] : ["./", "index.html"];
  for (const path of ROUTES.flatMap(forms))
    expect((await request.get(path)).status(), path).toBe(200);
  // One route of each depth. A native test reads every route's three forms.
  for (const route of ["", "simon", "cases/marrow"]) {
    for (const path of forms(route)) {
      await visit(page, path);
      await expect(title(page)).toHaveText(HEADINGS[route]);
      await reload(page);
      await expect(title(page)).toHaveText(HEADINGS[route]);
    }
  }
});

test("an unknown address, however deep, gets a page and a way back", async ({ page }) => {
  for (const path of ["no/such/page", "detectives/nobody", "%E6%98%8E"]) {
    await visit(page, path);
    await expect(title(page)).toHaveText("A red herring");
  }
  await link(page, "Back to the start").click();
  await expect(button(page, "Easy")).toBeVisible();
});

test("each route has its own tags and a policy, and reads without JavaScript", async ({
  browser,
  baseURL,
}) => {
  const page = await browser.newPage({ javaScriptEnabled: false, baseURL });
  const content = (selector) => page.locator(`meta[${selector}]`).getAttribute("content");
  const tags = new Set();
  for (const route of ROUTES) {
    await page.goto(route || "./");
    tags.add(await page.title()).add(await content("name=description"));
    expect(await content('property="og:title"')).toBe(await page.title());
    if (!["play", "wits", "daily", "online"].includes(route))
      expect(await content('property="og:url"')).toBe(`/sleuth/${route}${route && "/"}`);
    expect(await content("http-equiv")).toMatch(
      /^default-src 'self'; script-src 'self' 'wasm-unsafe-eval'( 'sha256-\S+')+;/,
    );
    expect(await page.locator("body").innerText()).toContain("needs JavaScript");
  }
  expect(tags.size).toBe(2 * ROUTES.length);
  await page.goto("detectives");
  await link(page, siteDeck.detectives[0].name).first().click();
  await expect(page.getByRole("main")).toContainText(siteDeck.detectives[0].biography);
  await page.goto("how-to-play");
  await expect(page.getByRole("heading", { name: "The last card" })).toBeHidden();
  await page.getByText("More about the classic game").click();
  await expect(page.getByRole("heading", { name: "The last card" })).toBeVisible();
  await page.close();
});

test("the policy stops an inline script", async ({ page, troubles }) => {
  await visit(page, "");
  await page.evaluate(() =>
    document.body.append(
      Object.assign(document.createElement("script"), { text: "window.ran = 1" }),
    ),
  );
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  await expect.poll(() => troubles.splice(0).join()).toContain("Content Security Policy");
});

test("a failed download shows an error page that can try again", async ({ page, troubles }) => {
  await page.route("**/*.wasm", (route) => route.abort(), { times: 1 });
  await page.goto("./");
  await expect(page.getByRole("main")).toContainText("could not be downloaded");
  await button(page, "Try again").click();
  await running(page);
  troubles.length = 0;
});

test("a browser that is too old is told so, and fetches no game", async ({ page }) => {
  await page.addInitScript(() => Object.assign(CSS, { supports: (it) => !it.includes(":has") }));
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto("./", { waitUntil: "networkidle" });
  await expect(page.getByText(/too old.*Safari 16.4/)).toBeVisible();
  expect(fetched.filter((url) => url.endsWith(".wasm"))).toEqual([]);
});

test("no page needs a colour function that Safari 16.4 lacks", async ({ request }) => {
  for (const route of ROUTES)
    expect(await (await request.get(route || "./")).text()).not.toMatch(/: *light-dark\(/);
});

test("a panic shows an error page, and the game is still there", async ({ page, troubles }) => {
  await deal(page, "play?level=easy&seed=1");
  await playRound(page);
  // Yew panics when it cannot make an element.
  await page.evaluate(() => {
    Node.prototype.insertBefore = () => {
      throw new Error("broken");
    };
  });
  await button(page, "Game stats").click();
  await expect(page.getByRole("main")).toContainText("Something went wrong");
  await link(page, "Back to the start").click();
  await expect(button(page, "Resume")).toBeVisible();
  troubles.length = 0;
});

test("a browser without WebAssembly is told so", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("./");
  await expect(page.getByText("needs WebAssembly")).toBeVisible();
});

test("the release archive plays wherever it is unpacked", async ({ page }, info) => {
  const folder = info.outputPath("unpacked");
  mkdirSync(folder, { recursive: true });
  execFileSync("tar", ["-xzf", `${DIST}/../target/sleuth-site.tar.gz`, "-C", folder]);
  for (const base of ["/", "/some/where/else/"]) {
    const site = await host({ folder, base });
    await deal(page, `${site.url}play?level=easy&seed=1`);
    await playRound(page);
    await link(page, "Sleuth home").click();
    await section(page, "Records").click();
    await expect(title(page)).toHaveText("Records");
    await expect(page).toHaveURL(`${site.url}records`);
    await page.goto("about:blank");
    site.close();
  }
});
