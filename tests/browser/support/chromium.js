// How Chromium is started, for the suite and the benchmark.

/** Each new window would load the address bar's drop-down, at more cost than most pages here. */
const ADDRESS_BAR = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup"];

/** Chromium reads only the last such list, so this repeats what matters in Playwright's own. */
const FOR_PLAYWRIGHT = [
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "BlockOriginHeaderModificationOnRedirect",
  "BoundaryEventDispatchTracksNodeRemoval",
  "DestroyProfileOnBrowserClose",
  "DialMediaRouteProvider",
  "GlobalMediaControls",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "OptimizationHints",
  "PaintHolding",
  "ThirdPartyStoragePartitioning",
  "Translate",
];

/** Or the headless shell would round each letter's width, as Chromium itself does not. */
const TRUE_WIDTHS = "--font-render-hinting=none";

export const launchOptions = () => ({
  executablePath: process.env.CHROMIUM,
  args: [`--disable-features=${[...ADDRESS_BAR, ...FOR_PLAYWRIGHT]}`, TRUE_WIDTHS],
});
