// Usage: node serve.mjs FOLDER PORT
import { host } from "./host.mjs";

const [folder, port] = process.argv.slice(2);
try {
  const { url } = await host({ folder, port: Number(port), maxAge: 0 });
  console.log(`Sleuth is at ${url} (Ctrl+C stops it)`);
} catch (error) {
  const cause = error instanceof Error ? error.message : error;
  console.error(`Cannot serve on port ${port} (${cause}). Choose another with --port.`);
  process.exitCode = 1;
}
