import lighthouse from "lighthouse";
import { ROUTES } from "../support/site.js";

const CATEGORIES = ["performance", "accessibility", "best-practices", "seo"];

/** Lighthouse's mobile scores for each route: of three runs, the one with the middle performance. */
export async function* audit(root, port) {
  for (const route of [...ROUTES, "play/?level=hard&seed=7"]) {
    const address = root + (route && !route.includes("?") ? `${route}/` : route);
    const runs = [];
    for (let run = 0; run < 3; run++) {
      const { lhr } = await lighthouse(address, { port, onlyCategories: CATEGORIES });
      const scores = CATEGORIES.map((name) => Math.round(lhr.categories[name].score * 100));
      runs.push([...scores, lhr.audits["cumulative-layout-shift"].numericValue.toFixed(3)]);
    }
    yield [`\`/${route}\``, ...runs.sort((a, b) => a[0] - b[0])[1]];
  }
}
