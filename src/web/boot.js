// Downloads the app, the site's deck and the first words, and starts the app.
{
  const release = document.querySelector('meta[name="release"]')?.getAttribute("content");
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const language = () => document.documentElement.dataset.language ?? "en";
  const nextFrame = () => new Promise((resolve) => requestAnimationFrame(resolve));

  /** @param {string} address */
  const fetchFile = async (address) => {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`${address} could not be fetched`);
    return response;
  };

  /** Offline, the worker may have only another language than the chosen one. */
  const fetchWords = async () => {
    const others = languages.map((it) => it.tag).filter((it) => it !== language());
    for (const tag of [language(), ...(navigator.serviceWorker?.controller ? others : [])]) {
      const response = await fetchFile(`app-${release}/locales/${tag}/start.txt`).catch(() => {});
      if (!response) continue;
      if (tag !== language()) {
        delete document.documentElement.dataset.languageAsked;
        useLanguage(tag);
      }
      return response.text();
    }
    throw new Error("no language could be fetched");
  };

  /** Reloads into the release that the offline worker has, if that is not this page's own. */
  const useCachedRelease = () => {
    const workers = navigator.serviceWorker;
    if (!workers?.controller) return;
    workers.onmessage = () => location.reload();
    workers.controller.postMessage({ release, path: location.pathname });
  };

  const start = async () => {
    const stalled = setTimeout(useCachedRelease, 10_000);
    // The first number to be formatted is slow, so format one while the downloads run.
    setTimeout(() => (0).toLocaleString(document.documentElement.lang), 100);
    const [app, wasm, siteDeck, siteWords] = await Promise.all([
      import(new URL(`app-${release}/sleuth.js`, document.baseURI).href),
      fetchFile(`app-${release}/sleuth_bg.wasm`),
      fetchFile(`deck.json?v=${release}`).then((response) => response.text()),
      fetchWords(),
      parsed,
    ]);
    Object.assign(window, { siteDeck, siteWords });
    // Once the app has run, it may have stored something that an older release cannot read.
    await app.default({ module_or_path: wasm }).finally(() => clearTimeout(stalled));
  };

  /** Waits for the first paint and, on most pages, for the fonts and pictures. */
  const pageShown = async () => {
    const loaded = new Promise((resolve) => addEventListener("load", resolve));
    await parsed;
    if (!document.querySelector(".levels, .early")) {
      await loaded;
      await new Promise((resolve) =>
        new PerformanceObserver(resolve).observe({ type: "paint", buffered: true }),
      );
    }
    await nextFrame();
    await nextFrame();
  };

  /** Streaming compilation of a lazy part fails if the host sends the wrong MIME type. */
  const acceptAnyWasmType = () => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (source, imports) => {
      const response = await source;
      return response.ok && response.headers.get("content-type") !== "application/wasm"
        ? WebAssembly.instantiate(await response.arrayBuffer(), imports)
        : instantiate(response, imports);
    };
  };

  // The game works online without a worker, so a failure needs no message.
  const cacheForOffline = () => {
    const query = language() === "en" ? "" : `?language=${language()}`;
    navigator.serviceWorker?.register(`sw.js${query}`).catch(() => {});
  };

  const keepDeck = () => {
    const { deck } = document.documentElement.dataset;
    navigator.serviceWorker?.ready.then((it) => it.active?.postMessage({ deck }));
  };

  // `support.js` adds `.apology` if the game cannot run here.
  if (!document.querySelector(".apology")) {
    acceptAnyWasmType();
    // Long enough for a first move, so that caching never competes with it.
    addEventListener("sleuth:ready", () => setTimeout(cacheForOffline, 3000), { once: true });
    addEventListener("sleuth:language", cacheForOffline);
    addEventListener("sleuth:deck", keepDeck);

    // A hidden tab never paints, and a deal is already showing.
    const isUrgent = document.hidden || document.querySelector(".dealing");
    const patience = new Promise((resolve) => setTimeout(resolve, 700));
    Promise.race([isUrgent || pageShown(), patience])
      .then(start)
      .catch((detail) => {
        dispatchEvent(new CustomEvent("sleuth:failed", { detail }));
        if (!(detail instanceof WebAssembly.RuntimeError)) useCachedRelease();
      });
  }
}
