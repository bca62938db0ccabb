// Shows the deal while the wasm loads. The board counts that time as part of its own deal.
{
  const template = document.querySelector("template#deal");
  const scene = template instanceof HTMLTemplateElement && template.content.querySelector("div");
  const waiting = new AbortController();
  /** @param {string} type @param {(event: Event) => void} listener */
  const whileWaiting = (type, listener) =>
    addEventListener(type, listener, { signal: waiting.signal });

  /** @param {string} address */
  const isGame = (address) =>
    /^(daily\b|(play|wits)\b.*\?)/.test(address.slice(document.baseURI.length));

  const hideDeal = () => {
    if (scene) scene.remove();
    delete document.body.dataset.dealingSince;
  };

  const followAddress = () => {
    if (!scene || !isGame(location.href)) return hideDeal();
    document.body.dataset.dealingSince = String(Date.now());
    template?.after(scene);
    // Load the fonts early, or the board would be laid out twice.
    for (const weight of [500, 700])
      document.fonts.load(`${weight} 1em Montserrat`).catch(() => {});
  };

  /**
   * A link to a game changes only the address, since loading its page would restart the download.
   * @param {Event} event
   */
  const startGame = (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    if (!(event instanceof MouseEvent) || !link || !isGame(link.href)) return;
    const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (opensElsewhere || event.defaultPrevented) return;
    event.preventDefault();
    const file = location.pathname.endsWith("/index.html") ? "index.html" : "";
    history.pushState(null, "", link.pathname + file + link.search);
    followAddress();
    document.getElementById("announcer")?.replaceChildren(words["loader-dealing-announcement"]);
  };

  /**
   * A player who taps the background while the app loads may hit a card's button as it appears.
   * `base.css` blocks that tap.
   * @param {Event} event
   */
  const noteImpatience = ({ target }) => {
    const isIdle = target instanceof Element && !target.closest("a, label, :enabled");
    if (isIdle && !document.querySelector("[data-first-choice]"))
      document.body.dataset.impatient = "";
  };

  const clearAway = () => {
    if (!document.querySelector("[data-running] main")) requestAnimationFrame(clearAway);
    else if (scene) scene.remove();
  };

  // `support.js` adds `.apology` if the game cannot run here.
  if (scene && !document.querySelector(".apology")) {
    scene.querySelector("p")?.append(words["loader-dealing"]);
    followAddress();
    whileWaiting("click", startGame);
    whileWaiting("popstate", followAddress);
    addEventListener("pointerdown", noteImpatience);
    addEventListener("sleuth:ready", () => {
      waiting.abort();
      clearAway();
      // If the URL opens no board, a later game must show its whole deal.
      addEventListener("click", hideDeal, { capture: true, once: true });
    });
  }
}
