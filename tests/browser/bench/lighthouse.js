import lighthouse from "lighthouse";
import { ROUTES } from "../support/site.js";
import { DEBUGGING_PORT, inTurns } from "./phone.js";
import { header, median, row } from "./table.js";

const OTHERS = ["accessibility", "best-practices", "seo"];

/** Lighthouse's mobile scores for each route. Only performance varies, so the rest run once. */
export async function audit(site) {
  const routes = [...ROUTES, "play/?level=hard&seed=7", "wits/?level=hard&seed=7"];
  const firsts = new Map();
  const run = (route) => async () => {
    const { lhr } = await lighthouse(
      site.url + (route && !route.includes("?") ? `${route}/` : route),
      {
        port: DEBUGGING_PORT,
        onlyCategories: ["performance", ...(firsts.has(route) ? [] : OTHERS)],
        disableFullPageScreenshot: true,
        // By default it keeps localStorage, and one run would resume the game of the last.
        clearStorageTypes: ["all"],
      },
    );
    if (!firsts.has(route)) firsts.set(route, lhr.categories);
    return [lhr.categories.performance.score, lhr.audits["cumulative-layout-shift"].numericValue];
  };
  const results = await inTurns(routes.map(run));

  const percent = (score) => Math.round(score * 100);
  header(
    "Route",
    "Performance",
    "Lowest",
    "Accessibility",
    "Best practices",
    "SEO",
    "Layout shift",
  );
  routes.forEach((route, at) => {
    const [scores, shifts] = [0, 1].map((part) => results[at].map((it) => it[part]));
    const others = OTHERS.map((name) => firsts.get(route)[name].score);
    const cells = [median(scores), Math.min(...scores), ...others].map(percent);
    row(`\`/${route}\``, ...cells, median(shifts).toFixed(3));
  });
}
