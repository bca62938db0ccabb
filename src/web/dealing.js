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

  /**
   * A rival has been chosen on the landing page, so the wasm can start at the game.
   * @param {Event} event
   */
  const startGame = (event) => {
    const early = "#app:not([data-running]) [data-level]";
    const level = event.target instanceof Element && event.target.closest(early);
    const game = document.querySelector(":checked[data-page]");
    if (!level || !game || hasUnfinishedGame()) return;
    // Or `prerendered.js` would keep the press, to repeat it.
    event.stopPropagation();
    const file = location.pathname.endsWith("/index.html") ? "index.html" : "";
    const [page, key] = [game.getAttribute("data-page"), level.getAttribute("data-level")];
    const address = `.${page}/${file}?level=${key}`;
    history.pushState(null, "", address);
    playsWits = isWitsAddress();
    deal();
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

  // Unless `support.js` has said that the game cannot run here.
  if (scene && !document.querySelector(".apology")) {
    if (leadsToGame()) deal();
    addEventListener("click", startGame, { capture: true });
    const callOff = () => {
      scene.remove();
      delete document.body.dataset.dealingSince;
    };
    addEventListener("popstate", changeBundle);
    // Back uncovers the landing page again.
    addEventListener("popstate", callOff);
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
