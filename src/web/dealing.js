// Deals the cards while the wasm is on its way. The board counts that time as part of its own deal.
{
  const template = document.querySelector("template#deal");
  const scene = template instanceof HTMLTemplateElement && template.content.querySelector("div");

  const deal = () => {
    if (!scene) return;
    document.body.dataset.dealingSince = String(Date.now());
    template?.after(scene);
    // Or the board would be the first to ask for them, and be laid out twice.
    for (const weight of [500, 700])
      document.fonts.load(`${weight} 1em Montserrat`).catch(() => {});
  };

  /** Whether a new game might take the place of one under way, which only the wasm can ask about. */
  const hasUnfinishedGame = () => {
    try {
      // What full storage would not take comes from the last page in one of these.
      if (sessionStorage.getItem("sleuth:memory") || window.name.startsWith("sleuth:memory"))
        return true;
      return Object.entries(localStorage).some(
        ([key, saved]) =>
          /^sleuth:(game\/|wits\/|cases$)/.test(key) && !saved.includes('"step":"over"'),
      );
    } catch {
      return true;
    }
  };

  /** A game's bare address deals nothing, unless it is the Daily's or has a game to resume. */
  const leadsToGame = () =>
    document.querySelector('meta[name="deals"]') &&
    (location.search || location.pathname.includes("/daily") || hasUnfinishedGame());

  const isWitsAddress = () => /^(wits|daily)\b/.test(location.href.slice(document.baseURI.length));
  let playsWits = isWitsAddress();
  /** @type {Set<string>} The addresses of the games that were chosen before the wasm came. */
  const chosen = new Set();

  /**
   * A rival has been chosen on the landing page, so the wasm can start at the game.
   * @param {Event} event
   */
  const startGame = (event) => {
    const early = "#app:not([data-running]) [data-level]";
    const level = event.target instanceof Element && event.target.closest(early);
    const game = document.querySelector(":checked[data-page]");
    if (!level || !game || hasUnfinishedGame()) return;
    // Or `early-input.js` would keep the press, to repeat it.
    event.stopPropagation();
    const file = location.pathname.endsWith("/index.html") ? "index.html" : "";
    const [page, key] = [game.getAttribute("data-page"), level.getAttribute("data-level")];
    const address = `.${page}/${file}?level=${key}`;
    history.pushState(null, "", address);
    chosen.add(location.href);
    playsWits = isWitsAddress();
    deal();
    document.getElementById("announcer")?.replaceChildren("Dealing the cards.");
    dispatchEvent(new CustomEvent("sleuth:wanted", { detail: game.getAttribute("data-bundle") }));
  };

  /**
   * That leaves two bundles' pages side by side in one history, and neither can draw the other's.
   * @param {Event} event Back or Forward.
   */
  const changeBundle = (event) => {
    if (playsWits === isWitsAddress()) return;
    event.stopImmediatePropagation();
    location.reload();
  };

  /**
   * Whoever taps on nothing while they wait may still be tapping as their numbers appear.
   * `base.css` keeps that tap off them.
   * @param {Event} event
   */
  const noteImpatience = ({ target }) => {
    const isIdle = target instanceof Element && !target.closest("a, label, :enabled");
    if (isIdle && !document.querySelector("[data-first-choice]"))
      document.body.dataset.impatient = "";
  };

  // Unless `support.js` has said that the game cannot run here.
  if (scene && !document.querySelector(".apology")) {
    if (leadsToGame()) deal();
    addEventListener("click", startGame, { capture: true });
    const callOff = () => {
      scene.remove();
      delete document.body.dataset.dealingSince;
    };
    addEventListener("popstate", changeBundle);
    // Back uncovers the landing page again, and Forward covers it.
    const isWaiting = () => chosen.has(location.href) && !document.querySelector("[data-running]");
    addEventListener("popstate", () => (isWaiting() ? deal() : callOff()));
    addEventListener("pointerdown", noteImpatience);
    const clearAway = () => {
      if (!document.querySelector("main")) {
        requestAnimationFrame(clearAway);
        return;
      }
      scene.remove();
      // The board may be a moment yet. If there is none, a game begun later has a whole deal.
      addEventListener("click", callOff, { capture: true, once: true });
    };
    addEventListener("sleuth:ready", () => requestAnimationFrame(clearAway), { once: true });
  }
}
