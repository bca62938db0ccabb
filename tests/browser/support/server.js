import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { DIST, TARGET, test } from "./test.js";

/** The real `sleuth-server`, on loopback, with a database that lasts for this test. */
export async function startServer({
  site = DIST,
  port = 0,
  data = test.info().outputPath("rooms.sqlite"),
  options = [],
} = {}) {
  const process = spawn(
    `${TARGET}/debug/sleuth-server`,
    ["--site", site, "--port", String(port), "--data", data, ...options],
    { stdio: ["ignore", "pipe", "pipe"] },
  );
  process.stderr.on("data", (text) => /ERROR|panicked/.test(text) && console.error(String(text)));
  const exited = once(process, "exit");
  const [line] = await once(process.stdout, "data");
  const [url, chosen] = String(line).match(/http:\/\/localhost:(\d+)\//);
  const kill = () => {
    process.kill("SIGKILL");
    return exited;
  };
  return { url, port: Number(chosen), kill };
}

/** One player's network: a relay to the server, which the test can spoil. */
export async function startNetwork(port) {
  const sockets = new Set();
  let [isDown, wasCut] = [false, false];
  const relay = createServer((near) => {
    if (isDown) return near.destroy();
    const far = connect(port, "127.0.0.1");
    for (const [one, other] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(one.pipe(other));
      one.on("error", () => {}).on("close", () => other.destroy());
    }
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const cut = () => {
    [isDown, wasCut] = [true, true];
    for (const socket of sockets) socket.destroy();
  };
  return {
    url: `http://localhost:${relay.address().port}/`,
    cut,
    wasCut: () => wasCut,
    mend() {
      isDown = false;
    },
    /** What is open carries nothing more, and nobody is told, as when a phone changes network. */
    stall() {
      for (const socket of sockets) socket.unpipe();
    },
    close() {
      cut();
      relay.close();
    },
  };
}
