import { randomInt } from "node:crypto";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { createServer } from "node:net";

/**
 * A TCP port for a program that cannot choose its own. It is below those that Linux hands out, and
 * this process holds the UDP port of the same number, so no test is given it again while it is idle.
 */
export async function freePort(): Promise<number> {
  while (true) {
    const port = randomInt(10_000, 32_000);
    const claim = createSocket("udp4").bind(port, "127.0.0.1").unref();
    if (!(await once(claim, "listening").then(Boolean, () => false))) continue;
    const probe = createServer().listen(port, "127.0.0.1");
    const isFree = await once(probe, "listening").then(Boolean, () => false);
    await new Promise((closed) => probe.close(closed));
    if (isFree) return port;
  }
}
