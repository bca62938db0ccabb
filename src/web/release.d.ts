/** The release that `sw.js` caches: its id, and each file's URL and hash. */
declare const release: { id: string; files: [string, string][] };
