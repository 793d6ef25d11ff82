import { describe, it } from "node:test";
import { assertImportSharesTheStore } from "./support/live-import";
import { Server } from "./support/server";

describe("an import beside a server", { timeout: 180_000 }, () => {
  it("lets moves through, and is completed after kill -9 by running it again", async () => {
    const server = await Server.start();
    try {
      await assertImportSharesTheStore(server.url, ["--data", server.data], server.data);
    } finally {
      await server.dispose();
    }
  });
});
