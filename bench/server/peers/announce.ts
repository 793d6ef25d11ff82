import type { Server } from "node:http";
import type { AddressInfo } from "node:net";

export const LOOPBACK = "127.0.0.1";

/** Prints the line that the benchmark waits for. */
export function announce(server: Server): void {
  const { port } = server.address() as AddressInfo;
  console.log(`The peer is ready at http://${LOOPBACK}:${port}`);
}
