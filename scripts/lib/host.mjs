// A static host that behaves as GitHub Pages does: gzip, a redirect to add a folder's trailing
// slash, and 404.html for anything else.
import { readFile, stat } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".jpeg": "image/jpeg",
  ".jpg": "image/jpeg",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

/** @type {Map<string, Buffer>} */
const zipped = new Map();

/** @param {string} file */
async function compressed(file) {
  const key = `${file} ${(await stat(file)).mtimeMs}`;
  const bytes = zipped.get(key) ?? gzipSync(await readFile(file));
  zipped.set(key, bytes);
  return bytes;
}

/**
 * @param {string} folder
 * @param {string} path A decoded path inside the site, starting with a slash.
 */
async function find(folder, path) {
  const file = join(folder, normalize(path), path.endsWith("/") ? "index.html" : "");
  const found = await stat(file).catch(() => undefined);
  if (!found) return { status: 404, file: join(folder, "404.html") };
  return { status: found.isDirectory() ? 301 : 200, file };
}

/**
 * How another kind of host differs. It says whether it has dealt with the request.
 * @typedef {(url: URL, response: import("node:http").ServerResponse) => unknown} Quirk
 */

/**
 * Serves a folder on this machine only.
 * @param {{ folder: string, base?: string, maxAge?: number, quirk?: Quirk }} site
 *   `folder` and `quirk` are read at each request, so a caller may change them.
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export function host(site) {
  const { base = "/", maxAge = 600 } = site;
  const server = createServer(async (request, response) => {
    try {
      const url = new URL(`http://localhost${request.url}`);
      const { pathname, search } = url;
      if (site.quirk?.(url, response)) return;
      if (!`${pathname}/`.startsWith(base)) throw new Error("outside the site");
      const { status, file } = await find(
        site.folder,
        decodeURIComponent(pathname.slice(base.length - 1)),
      );
      if (status === 301) {
        response.writeHead(301, { location: `${pathname.replace(/^\/+/, "/")}/${search}` }).end();
        return;
      }
      const gzip =
        /gzip/.test(String(request.headers["accept-encoding"])) && !/png$|woff2$/.test(file);
      const body = await (gzip ? compressed(file) : readFile(file));
      response.writeHead(status, {
        "content-type": TYPES[extname(file)] ?? "application/octet-stream",
        "content-length": body.length,
        "cache-control": `max-age=${maxAge}`,
        ...(gzip && { "content-encoding": "gzip" }),
      });
      response.end(body);
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return new Promise((resolve, reject) => {
    server.on("error", reject).listen(0, "127.0.0.1", () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ url: `http://localhost:${address.port}${base}`, close });
    });
  });
}
