// Loads the wasm, and says what has happened if it does not come, or if it stops.
{
  let stopped = false;

  /** @param {string} cause */
  const showTrouble = (cause) => {
    const template = document.querySelector("template#trouble");
    if (stopped || !(template instanceof HTMLTemplateElement)) return;
    stopped = true;
    document.getElementById("app")?.replaceWith(template.content);
    document.querySelector(".trouble p")?.append(cause);
    document.querySelector(".trouble button")?.addEventListener("click", () => location.reload());
    document.querySelector("h1")?.focus();
  };

  const PANIC = "Something went wrong inside the game.";

  /** @param {unknown} error Why a bundle did not load. Its stack says only who asked for it. */
  const causeOf = (error) => {
    if (error instanceof WebAssembly.RuntimeError) return PANIC;
    if (error instanceof WebAssembly.CompileError) {
      return "The game arrived damaged, or this browser is too old to run it.";
    }
    return "The game could not be downloaded. Check your connection.";
  };

  /** @param {unknown} error */
  const watchForPanic = (error) => {
    const inWasm = error instanceof Error && /wasm-function/.test(error.stack ?? "");
    if (inWasm || error instanceof WebAssembly.RuntimeError) showTrouble(PANIC);
  };

  /** @param {string} tag The name of the `<meta>` that says what the bundle's files are called. */
  const nameOf = (tag) => document.querySelector(`meta[name="${tag}"]`)?.getAttribute("content");

  /** It has a file of its own, so that no page grows with the cast. */
  const fetchDeck = async () => {
    const address = nameOf("deck");
    if (!address) return;
    const response = await fetch(address);
    if (!response.ok) throw new Error(`${address} could not be fetched`);
    Object.assign(window, { siteDeck: await response.text() });
  };

  /** @param {string} tag */
  const load = async (tag) => {
    try {
      const name = nameOf(tag);
      const [wasm, glue] = await Promise.all([
        fetch(`${name}_bg.wasm`),
        import(new URL(`${name}.js`, document.baseURI).href),
        tag === "bundle" && fetchDeck(),
      ]);
      await glue.default({ module_or_path: wasm });
      return glue;
    } catch (error) {
      showTrouble(causeOf(error));
      // The app is off the page now, so whatever is waiting for this must not go on.
      return new Promise(() => {});
    }
  };

  /** @type {Promise<unknown> | undefined} */
  let reader;
  const loadReader = () => {
    reader ??= load("reader");
    return reader;
  };

  /** The page's own few fonts and pictures go first, so that the wasm does not crowd them out. */
  const pageShown = () => {
    const loaded = new Promise((resolve) => addEventListener("load", resolve));
    const painted = new Promise((resolve) =>
      new PerformanceObserver(resolve).observe({ type: "paint", buffered: true }),
    );
    const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const shown = Promise.all([loaded, painted]).then(frame).then(frame);
    const wanted = new Promise((resolve) => {
      addEventListener("sleuth:wanted", resolve);
      setTimeout(resolve, 700);
    });
    return Promise.race([shown, wanted]);
  };

  // Without a worker the game still plays online, so a refusal needs no message.
  const cacheForOffline = () => navigator.serviceWorker?.register("sw.js").catch(() => {});

  /**
   * A choice on the landing page may name a bundle, which then comes while a rival is picked.
   * @param {Event} event
   */
  const fetchAhead = ({ target }) => {
    const tag = target instanceof HTMLElement && target.dataset.bundle;
    if (!tag) return;
    fetch(`${nameOf(tag)}_bg.wasm`)
      .then((wasm) => wasm.blob())
      .catch(() => {});
  };

  // Unless `support.js` has said that the game cannot run here.
  if (!document.querySelector(".apology")) {
    addEventListener("error", (event) => watchForPanic(event.error));
    addEventListener("unhandledrejection", (event) => watchForPanic(event.reason));
    addEventListener("change", fetchAhead);
    Object.assign(window, { loadReader });
    // Long enough for a first move, so that caching never competes with it.
    addEventListener("sleuth:ready", () => setTimeout(cacheForOffline, 3000), { once: true });

    // A hidden tab never paints, and a page that waits for a game has little to show.
    if (document.hidden || document.querySelector(".early, .dealing")) load("bundle");
    else pageShown().then(() => load("bundle"));
  }
}
