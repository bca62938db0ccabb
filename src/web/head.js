// Runs before the first paint: finds the site's root, redirects a mangled URL and sets the theme.
{
  // A pre-rendered page knows its depth, so one build works under any path.
  const base = document.querySelector("base");
  if (base?.dataset.depth) {
    const path = location.pathname.replace(/\/(index\.html)?$/, "");
    const parts = path.split("/");
    parts.length = Math.max(1, parts.length - Number(base.dataset.depth));
    base.href = `${location.origin}${parts.join("/")}/`;
  }
  try {
    // The host found no page. A chat program may have added punctuation to the link, or the host
    // may have no directory indexes.
    if (base?.dataset.pages) {
      const path = decodeURI(location.pathname.slice(new URL(base.href).pathname.length));
      const folder = path.replace(/[^\p{L}\p{N}]+$/u, "");
      const ending = /^\/?$/.test(path.slice(folder.length)) ? "index.html" : "";
      if (base.dataset.pages.split(" ").includes(folder)) {
        location.replace(
          `${base.href}${folder && `${folder}/`}${ending}${location.search}${location.hash}`,
        );
      }
    }
  } catch {
    // An address that cannot be decoded names no page.
  }
  try {
    document.documentElement.dataset.theme = localStorage.getItem("sleuth-theme") ?? "system";
  } catch {
    // With storage blocked, the theme follows the system.
  }
}
