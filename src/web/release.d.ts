/** The release that `sw.js` keeps: its id, and each file's address and hash. */
declare const release: { id: string; files: [string, string][] };
