import assert from "node:assert/strict";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, describe, it } from "node:test";
import { eventually } from "./support/eventually";
import { type Computer, listeningAddresses, TwoComputers } from "./velha/namespaces";
import { awaitNames, Programs } from "./velha/program";

describe("peer-to-peer Velha", { timeout: 300_000 }, () => {
  const programs = new Programs();
  afterEach(() => programs.killAll());

  /** Two people, with X about to move. */
  async function pair(address: string, ...optionsOfO: string[]) {
    const x = programs.start(["peer", address]);
    await x.prints(/X1/);
    const o = programs.start(["peer", address, ...optionsOfO]);
    await Promise.all([x.prints(/Your move/), o.prints(/O1/)]);
    return { x, o };
  }

  it("makes twenty finished games of forty peers started at once", async () => {
    const { address } = await programs.startRegistry();
    const peers = Array.from({ length: 40 }, () =>
      programs.start(["peer", address, "--bot", "10"]),
    );
    const results = await Promise.all(peers.map((peer) => peer.result()));
    // A game that ends frees its number for later arrivals.
    const gamesOf = (mark: string) =>
      results.flatMap((line) => new RegExp(`^${mark}(\\d+) empate$`).exec(line)?.[1] ?? []).sort();
    assert.equal(gamesOf("X").length, 20, results.join());
    assert.deepEqual(gamesOf("O"), gamesOf("X"));
    await awaitNames(address, []);
  });

  it("plays on after the registry is killed", async () => {
    const { registry, address } = await programs.startRegistry();
    const { x, o } = await pair(address);
    await registry.kill();
    x.child.stdin.end("0\n1\n2\n");
    o.child.stdin.end("3\n4\n");
    assert.deepEqual([await x.result(), await o.result()], ["X1 ganhou", "O1 perdeu"]);
  });

  for (const signal of ["SIGKILL", "SIGINT", "SIGSTOP"] as const) {
    it(`gives a walk-over and frees the names after ${signal}`, async () => {
      const { address } = await programs.startRegistry();
      const { x, o } = await pair(address, "--timeout", signal === "SIGSTOP" ? "1" : "3600");
      x.child.kill(signal);
      assert.equal(await o.result(), "O1 wo");
      await awaitNames(address, []);
      if (signal === "SIGINT") assert.equal(await x.exited, 0);
    });
  }

  it("reads a person's moves from a file, in Portuguese, and says when they run out", async () => {
    const folder = await mkdtemp(join(tmpdir(), "tabuleiro-moves-"));
    try {
      const moves = join(folder, "moves.txt");
      await writeFile(moves, "meio\n4\n4\n");
      const { address } = await programs.startRegistry();
      const x = programs.start(["peer", address], {
        env: { LANG: "pt_BR.UTF-8" },
        through: ["sh", "-c", 'exec "$@" < "$0"', moves],
      });
      await awaitNames(address, ["X1"]);
      assert.equal(await programs.start(["peer", address, "--bot", "0"]).result(), "O1 wo");
      assert.equal(await x.exited, 1);
      assert.match(x.output, /não é uma casa.*está ocupada/s);
      assert.match(x.errors, /a entrada terminou antes da partida/);
    } finally {
      await rm(folder, { recursive: true });
    }
  });

  it("names the cause when it cannot start", async () => {
    const { registry, address } = await programs.startRegistry();
    const second = programs.start(["registry", "--port", address.split(":")[1] ?? ""]);
    await assert.rejects(second.result(), /status 1.*already in use/s);
    await registry.kill();
    const failure = (...words: string[]) => programs.start(["peer", ...words]).result();
    await assert.rejects(failure(address), /status 1.*connection refused/s);
    await assert.rejects(failure("127.0.0.1:0"), /status 1.*1 to 65535/s);
    await assert.rejects(failure(), /status 1.*registry's address/s);
    await assert.rejects(failure(address, "--bot", "11"), /status 2.*0 to 10/s);
  });

  it("pairs peers in separate network namespaces", async (test) => {
    const network = new TwoComputers();
    try {
      let computers: [Computer, Computer];
      try {
        computers = [network.add("192.0.2.1"), network.add("192.0.2.2")];
      } catch (error) {
        return test.skip(`this user may not make network namespaces: ${error}`);
      }
      network.join(computers);
      await playAcross(...computers);
    } finally {
      await programs.killAll();
      network.remove();
    }
  });

  async function playAcross(home: Computer, away: Computer) {
    await programs.start(["registry", "--lan"], home).prints(/ready/);
    const local = programs.start(["peer", "127.0.0.1"], home);
    await local.prints(/X1/);

    const x = programs.start(["peer", home.address], away);
    await x.prints(/X2/);
    await eventually("a hint", () => /passed over.*another network/.test(x.errors));
    assert.deepEqual(listeningAddresses(away), [away.address]);
    assert.deepEqual(listeningAddresses(home).sort(), ["0.0.0.0", "127.0.0.1"]);

    const o = programs.start(["peer", home.address], home);
    x.child.stdin.end("0\n1\n8\n");
    o.child.stdin.end("3\n4\n5\n");
    assert.deepEqual([await x.result(), await o.result()], ["X2 perdeu", "O2 ganhou"]);
  }
});
