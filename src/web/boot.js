// Loads the wasm, and starts it.
{
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

  /** @param {unknown} detail The error, for `trouble.js`. */
  const showFailure = (detail) => dispatchEvent(new CustomEvent("sleuth:failed", { detail }));

  /** @param {string} tag The name of the `<meta>` that says what the bundle's files are called. */
  const nameOf = (tag) => document.querySelector(`meta[name="${tag}"]`)?.getAttribute("content");

  /** @param {string} address @param {RequestInit} [options] */
  const fetchFile = async (address, options) => {
    const response = await fetch(address, options);
    if (!response.ok) throw new Error(`${address} could not be fetched`);
    return response;
  };

  /** It has a file of its own, so that no page grows with the cast. */
  const fetchDeck = async () => {
    const address = nameOf("deck");
    if (address) Object.assign(window, { siteDeck: await (await fetchFile(address)).text() });
  };

  /** @param {Response} wasm It is compiled as it comes, if the host has named its type. */
  const compile = async (wasm) =>
    wasm.headers.get("content-type") === "application/wasm"
      ? WebAssembly.compileStreaming(wasm)
      : WebAssembly.compile(await wasm.arrayBuffer());

  /** Aborted if the player chooses another bundle's game before the page's own has come. */
  const ownBundle = new AbortController();
  /** @type {Map<string, Promise<WebAssembly.Module>>} */
  const downloads = new Map();

  /** @param {string} tag */
  const fetchWasm = (tag) => {
    const signal = tag === "bundle" ? ownBundle.signal : null;
    const wasm =
      downloads.get(tag) ?? fetchFile(`${nameOf(tag)}_bg.wasm`, { signal }).then(compile);
    downloads.set(tag, wasm);
    wasm.catch(() => downloads.delete(tag));
    return wasm;
  };

  /** @param {string} tag */
  const fetchBundle = (tag) =>
    Promise.all([fetchWasm(tag), import(new URL(`${nameOf(tag)}.js`, document.baseURI).href)]);

  /** @type {Promise<void> | undefined} */
  let deck;
  let started = false;

  /** @param {string} tag The app to run on this page. Only one ever does. */
  const start = async (tag) => {
    const isUnwanted = () => started || (tag === "bundle" && ownBundle.signal.aborted);
    if (isUnwanted()) return;
    try {
      deck ??= fetchDeck();
      const [[wasm, glue]] = await Promise.all([fetchBundle(tag), deck, parsed]);
      if (isUnwanted()) return;
      started = true;
      glue.default({ module_or_path: wasm }).catch(showFailure);
    } catch (error) {
      if (!isUnwanted()) showFailure(error);
    }
  };

  /** @param {Event} event From `dealing.js`, which has gone to a game's address. */
  const startGame = (event) => {
    const otherBundle = event instanceof CustomEvent && event.detail;
    if (otherBundle && started) location.reload();
    else if (otherBundle) ownBundle.abort();
    start(otherBundle || "bundle");
  };

  const startReader = async () => {
    try {
      const [wasm, glue] = await fetchBundle("reader");
      await glue.default({ module_or_path: wasm });
      return glue;
    } catch (error) {
      showFailure(error);
      // The app is off the page now, so whatever is waiting for this must not go on.
      return new Promise(() => {});
    }
  };

  /** @type {Promise<unknown> | undefined} */
  let reader;
  const loadReader = () => {
    reader ??= startReader();
    return reader;
  };

  const nextFrame = () => new Promise((resolve) => requestAnimationFrame(resolve));

  /** Nothing competes with the first paint. Most pages' fonts and pictures go first too. */
  const pageShown = async () => {
    const loaded = new Promise((resolve) => addEventListener("load", resolve));
    await parsed;
    if (document.querySelector(".early")) return;
    if (!document.querySelector("[data-level]")) {
      await loaded;
      await new Promise((resolve) =>
        new PerformanceObserver(resolve).observe({ type: "paint", buffered: true }),
      );
    }
    await nextFrame();
    await nextFrame();
  };

  // Without a worker the game still plays online, so a refusal needs no message.
  const cacheForOffline = () => navigator.serviceWorker?.register("sw.js").catch(() => {});

  /**
   * A choice on the landing page may name a bundle, which then comes while a rival is picked.
   * @param {Event} event
   */
  const fetchAhead = ({ target }) => {
    const tag = target instanceof HTMLElement && target.dataset.bundle;
    if (tag) fetchWasm(tag);
  };

  // Unless `support.js` has said that the game cannot run here.
  if (!document.querySelector(".apology")) {
    addEventListener("change", fetchAhead);
    addEventListener("sleuth:wanted", startGame);
    Object.assign(window, { loadReader });
    // Long enough for a first move, so that caching never competes with it.
    addEventListener("sleuth:ready", () => setTimeout(cacheForOffline, 3000), { once: true });

    // A hidden tab never paints, and a deal needs nothing more to be shown.
    const isUrgent = document.hidden || document.querySelector(".dealing");
    const patience = new Promise((resolve) => setTimeout(resolve, 700));
    if (isUrgent) start("bundle");
    else Promise.race([pageShown(), patience]).then(() => start("bundle"));
  }
}
