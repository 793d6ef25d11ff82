import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, it, type TestContext } from "node:test";
import type { Table } from "../src/api/types";
import { Player } from "./faults/player";
import { httpGet, RawClient, textFrame } from "./faults/raw-client";
import { SIDE_BY_SIDE, Trial } from "./faults/trial";
import { eventually } from "./support/eventually";
import { type Computer, TwoComputers } from "./velha/namespaces";
import { Programs } from "./velha/program";

const IMPATIENT = ["--client-timeout", "2", "--velha-silence", "2"];
const MEBIBYTE = 1024 * 1024;

/** The path of a WebSocket that anyone may open. */
async function liveTable(trial: Trial): Promise<string> {
  const host = new Player(trial.server.url, "host");
  await host.enter("/players");
  const { id } = await host.post<Table>("/tables", { game: "lig4", seats: ["me", "open"] });
  host.leave();
  return `/tables/${id}/live`;
}

/** How far the server's memory rose, at the highest, while `work` went on. */
async function memoryTakenBy(trial: Trial, work: Promise<unknown>): Promise<number> {
  const resident = () => {
    const status = readFileSync(`/proc/${trial.server.pid}/status`, "utf8");
    return Number(/VmRSS:\s*(\d+) kB/.exec(status)?.[1]) * 1024;
  };
  const readings = [resident()];
  const timer = setInterval(() => readings.push(resident()), 50);
  await work.finally(() => clearInterval(timer));
  return Math.max(...readings) - (readings[0] ?? 0);
}

/**
 * Waits until all of a process's threads are asleep at ten looks in a row. A thread that spins is
 * runnable at each look, however little of a CPU it gets.
 */
async function fallsAsleep(pid: number): Promise<void> {
  const isAsleep = (thread: string) =>
    /^State:\s+S/m.test(readFileSync(`/proc/${pid}/task/${thread}/status`, "utf8"));
  let looks = 0;
  await eventually("every thread to sleep", () => {
    looks = readdirSync(`/proc/${pid}/task`).every(isAsleep) ? looks + 1 : 0;
    return looks === 10;
  });
}

function crowdIn(test: TestContext, trial: Trial, count: number): RawClient[] {
  return Array.from({ length: count }, () => RawClient.http(test, trial.server));
}

describe("a server with clients that misbehave", SIDE_BY_SIDE, () => {
  it("drops those that ask and never read, and keeps little for them", async (test) => {
    const trial = await Trial.begin(test, { options: ["--client-timeout", "2"] });
    const path = await liveTable(trial);
    const { onTurn, offTurn } = await RawClient.xmlPair(test, trial.server);
    const socket = await RawClient.webSocket(test, trial.server, path);

    const floods = Promise.all([
      RawClient.http(test, trial.server).flood(httpGet("/openapi.json")),
      socket.flood(textFrame('{"type": "action", "seat": 0, "n": 0, "action": "4"}')),
      offTurn.flood("not XML\n"),
      trial.crowd.playsOn(),
    ]);
    const taken = await memoryTakenBy(trial, floods);
    assert(taken < 32 * MEBIBYTE, `memory rose by ${taken / MEBIBYTE} MiB`);
    await onTurn.hears(/<status>wo/);
    onTurn.close();
    await trial.verdict();
  });

  it("drops those that fall silent or never finish what they send", async (test) => {
    const trial = await Trial.begin(test, { options: IMPATIENT });
    const path = await liveTable(trial);
    const http = () => RawClient.http(test, trial.server);
    const socket = () => RawClient.webSocket(test, trial.server, path);
    const longBody =
      "POST /api/v1/guests HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9000\r\n\r\n";
    const longFrame = Buffer.of(0x81, 0xfe, 0x20, 0, 0, 0, 0, 0);
    const { onTurn, offTurn } = await RawClient.xmlPair(test, trial.server);

    await Promise.all([
      http().getsCutOff(),
      http().send(httpGet("/healthz")).getsCutOff(),
      http().send("GET / HTTP/1.1\r\nSlow: ").drip(),
      http().send(longBody).drip(),
      (await socket()).getsCutOff(),
      (await socket()).send(longFrame).drip(),
      onTurn.send("<JogoDaVelha>").drip(),
      offTurn.hears(/<status>wo/),
      trial.crowd.playsOn(),
    ]);
    onTurn.close();
    offTurn.close();
    await trial.verdict();
  });

  it("frees the seat of an XML client whose computer has vanished", async (test) => {
    const network = new TwoComputers();
    const programs = new Programs();
    const data = await mkdtemp(join(tmpdir(), "tabuleiro-test-"));
    test.after(async () => {
      await programs.killAll();
      network.remove();
      await rm(data, { recursive: true });
    });
    let home: Computer, away: Computer;
    try {
      home = network.add("192.0.2.1");
      away = network.add("192.0.2.2");
    } catch (error) {
      return test.skip(`this user may not make network namespaces: ${error}`);
    }
    network.join([home, away]);
    const options = ["--client-timeout", "2", "--max-connections-per-address", "1", "--velha-log"];
    const serve = ["serve", "--lan", "--exempt", "127.0.0.1", "--data", data];
    const server = programs.start([...serve, ...options], home);
    await server.prints(/XML clients/);
    const logs = (pattern: RegExp) =>
      eventually(String(pattern), () => pattern.test(server.errors));
    const robot = (computer: Computer, host = home.address) =>
      programs.start(["velha", "robot", host, "--delay", "0", "--games", "1"], computer);

    robot(away);
    await logs(/XML #1 opened the table/);
    robot(away);
    await logs(/warning refused a connection: 192.0.2.2 has the limit of 1 /);
    network.unplug();
    await logs(/XML #1 is gone/);
    const local = () => robot(home, "127.0.0.1").result();
    assert.deepEqual(await Promise.all([local(), local()]), ["empate", "empate"]);
  });

  it("refuses connections before they take its last descriptors", async (test) => {
    const trial = await Trial.begin(test, {
      through: ["prlimit", "--nofile=40:164"],
      options: ["--client-timeout", "600"],
      crowd: { overHttp: 2, overSockets: 0 },
    });
    assert.equal(await trial.gauges.read("process_max_fds"), 164);
    assert.equal(await trial.gauges.read("tabuleiro_connections_max"), 100);

    const room = 100 - (await trial.gauges.read("tabuleiro_connections"));
    const clients = crowdIn(test, trial, 200);
    await trial.gauges.reach("tabuleiro_connections_refused_total", 200 - room);
    await RawClient.http(test, trial.server).hears(
      /^HTTP\/1.1 503 .*\r\nDate: .*limit of 100 connections/s,
    );
    const xml = new RawClient(test, trial.server.velhaPort);
    await xml.getsCutOff();
    assert.equal(xml.received, "");
    await trial.crowd.playsOn();
    assert.deepEqual(trial.crowd.setbacks, { unavailable: 0, disconnected: 0 });
    const warnings = trial.server.log.filter((line) => line.includes("refused a connection"));
    assert(warnings.length > 0 && warnings.length < 20, `${warnings.length} warnings`);

    for (const client of clients) client.close();
    await trial.gauges.reach("tabuleiro_connections", 100 - room);
    await RawClient.http(test, trial.server)
      .send(httpGet("/healthz", "Connection: close"))
      .hears(/^HTTP\/1.1 200/);
    await trial.verdict();
  });

  it("waits without spinning while it has no descriptor, and then accepts again", async (test) => {
    const trial = await Trial.begin(test, {
      options: ["--client-timeout", "600"],
      crowd: { overHttp: 2, overSockets: 0 },
    });
    const limit = await trial.gauges.read("process_max_fds");
    const limitDescriptors = (count: number) =>
      execFileSync("prlimit", [`--pid=${trial.server.pid}`, `--nofile=${count}:`]);
    limitDescriptors(3);
    const latecomer = RawClient.http(test, trial.server).send(httpGet("/healthz"));
    await trial.logs(/warning could not accept a connection: Too many open files/);
    await trial.crowd.playsOn();
    assert.deepEqual(trial.crowd.setbacks, { unavailable: 0, disconnected: 0 });

    await trial.crowd.whileResting(() => fallsAsleep(trial.server.pid));
    assert.equal(latecomer.received, "");

    limitDescriptors(limit);
    await latecomer.hears(/^HTTP\/1.1 200/);
    latecomer.close();
    await trial.verdict();
  });
});
