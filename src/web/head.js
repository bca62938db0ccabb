// What must be settled before the first paint: where the site's root is, and the theme.
{
  // A pre-rendered page knows how deep it lies, so one build works under any path.
  const base = document.querySelector("base");
  if (base?.dataset.depth) {
    const path = location.pathname.replace(/\/(index\.html)?$/, "");
    const parts = path.split("/");
    parts.length = Math.max(1, parts.length - Number(base.dataset.depth));
    base.href = `${location.origin}${parts.join("/")}/`;
  }
  try {
    const settings = JSON.parse(localStorage.getItem("sleuth:settings") ?? "");
    document.documentElement.dataset.theme = settings.data.theme;
  } catch {
    // With no settings to read, the theme follows the system.
  }
}
