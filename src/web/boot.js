// Downloads the app and the site's deck, and starts the app.
{
  const release = document.querySelector('meta[name="release"]')?.getAttribute("content");
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const nextFrame = () => new Promise((resolve) => requestAnimationFrame(resolve));

  /** @param {string} address */
  const fetchFile = async (address) => {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`${address} could not be fetched`);
    return response;
  };

  const start = async () => {
    const [app, wasm, siteDeck] = await Promise.all([
      import(new URL(`app-${release}/sleuth.js`, document.baseURI).href),
      fetchFile(`app-${release}/sleuth_bg.wasm`),
      fetchFile(`deck.json?v=${release}`).then((response) => response.text()),
      parsed,
    ]);
    Object.assign(window, { siteDeck });
    await app.default({ module_or_path: wasm });
  };

  /** Nothing competes with the first paint. Most pages' fonts and pictures go first too. */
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

  /** The lazy parts are compiled as they stream in, which fails if a host mislabels them. */
  const acceptAnyWasmType = () => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (source, imports) => {
      const response = await source;
      return response.ok && response.headers.get("content-type") !== "application/wasm"
        ? WebAssembly.instantiate(await response.arrayBuffer(), imports)
        : instantiate(response, imports);
    };
  };

  // Without a worker the game still plays online, so a refusal needs no message.
  const cacheForOffline = () => navigator.serviceWorker?.register("sw.js").catch(() => {});

  // Unless `support.js` has said that the game cannot run here.
  if (!document.querySelector(".apology")) {
    acceptAnyWasmType();
    // Long enough for a first move, so that caching never competes with it.
    addEventListener("sleuth:ready", () => setTimeout(cacheForOffline, 3000), { once: true });

    // A hidden tab never paints, and a deal needs nothing more to be shown.
    const isUrgent = document.hidden || document.querySelector(".dealing");
    const patience = new Promise((resolve) => setTimeout(resolve, 700));
    Promise.race([isUrgent || pageShown(), patience])
      .then(start)
      .catch((detail) => dispatchEvent(new CustomEvent("sleuth:failed", { detail })));
  }
}
