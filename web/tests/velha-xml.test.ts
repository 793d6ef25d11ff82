import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { createInterface } from "node:readline";
import { describe, it, type TestContext } from "node:test";
import { setTimeout } from "node:timers/promises";
import { promisify } from "node:util";
import type { Page } from "playwright-core";
import type { XmlTable } from "../src/api/types";
import { assertAccessible } from "./support/accessibility";
import { ApiClient } from "./support/api-client";
import { browserSuite, PHONE } from "./support/club";
import { eventually } from "./support/eventually";
import { Server } from "./support/server";
import { button, expectHeadline, expectMoves, expectText, target } from "./support/table-page";

const TIMEOUT_MS = 120_000;

function tabuleiro(...args: string[]) {
  return promisify(execFile)(process.env.TABULEIRO ?? "", args, { timeout: TIMEOUT_MS });
}

function robot(port: number, ...options: string[]) {
  return tabuleiro("velha", "robot", `127.0.0.1:${port}`, "--delay", "0", ...options);
}

/** `board` has an `X`, an `O` or a dot for each cell. */
function message(mark: string, status: string, move = "", board = "........."): string {
  const element = (name: string, text: string) =>
    text ? `<${name}>${text}</${name}>` : `<${name}/>`;
  const cells = [...board].map((cell, index) => element(`p${index}`, cell.replace(".", "")));
  const head = element("id", mark) + element("status", status) + element("jogada", move);
  const root = element("JogoDaVelha", head + element("tabuleiro", cells.join("")));
  return `<?xml version="1.0" encoding="UTF-8" standalone="no"?>${root}\n`;
}

/** Either end of a connection. */
class Wire {
  mark = "";
  private readonly lines: AsyncIterator<string, undefined>;

  constructor(readonly socket: Socket) {
    this.lines = createInterface(socket)[Symbol.asyncIterator]();
  }

  async line(): Promise<string> {
    return (await this.lines.next()).value ?? "";
  }

  async expect(status: string): Promise<void> {
    const line = await this.line();
    assert.equal(/<status>(\w+)/.exec(line)?.[1], status);
    this.mark = /<id>(.)/.exec(line)?.[1] ?? "";
  }

  play(cell: number): void {
    this.socket.write(message(this.mark, "jogue", String(cell)));
  }
}

async function arrive(server: Server): Promise<{ client: Wire; id: string; starts: boolean }> {
  const client = new Wire(connect(server.velhaPort, "127.0.0.1"));
  await client.expect("aguarde");
  const [table] = (
    await new ApiClient(server.url).request<{ tables: XmlTable[] }>("/velha/xml-tables")
  ).tables;
  assert(table);
  return { client, id: table.id, starts: table.seats[0]?.kind === "person" };
}

/** A waiting client that will start the game with this mark. */
async function arriveToStartAs(server: Server, mark: string): Promise<Wire> {
  while (true) {
    const { client, starts } = await arrive(server);
    if (starts && client.mark === mark) return client;
    client.socket.end();
    await client.line();
  }
}

async function serve(test: TestContext, ...options: string[]): Promise<Server> {
  const server = await Server.start(options);
  test.after(() => server.dispose());
  return server;
}

/** Stands in for a server: each connection gets the next script. */
async function scripted(test: TestContext, ...scripts: ((wire: Wire) => unknown)[]) {
  const fake = createServer(async (socket) => {
    await scripts.shift()?.(new Wire(socket));
    socket.end();
  });
  test.after(() => fake.close());
  await once(fake.listen(0, "127.0.0.1"), "listening");
  return (fake.address() as AddressInfo).port;
}

describe("Velha XML programs", { timeout: TIMEOUT_MS }, () => {
  it("two robots of level 10 draw game after game at a single table", async (test) => {
    const server = await serve(test, "--velha-single-table");
    const robots = await Promise.all([1, 2].map(() => robot(server.velhaPort, "--games", "20")));
    for (const { stdout } of robots) assert.equal(stdout, "empate\n".repeat(20));
  });

  it("the robot skips what is invalid, and comes back after a drop or a broken game", async (test) => {
    let answer = "";
    const port = await scripted(
      test,
      () => {},
      ({ socket }) => socket.write(message("X", "aguarde")),
      async (wire) => {
        wire.socket.write(`welcome\n${message("O", "jogue", "", "XOXXOOOXX")}`);
        wire.socket.write(message("O", "jogue", "", "OO.XX....").replaceAll("><", ">\n<"));
        answer = await wire.line();
        wire.socket.write(message("O", "ganhou", "", "OOOXX...."));
      },
    );
    assert.equal((await robot(port, "--games", "1")).stdout, "ganhou\n");
    assert.equal(`${answer}\n`, message("O", "jogue", "2", "OO.XX...."));
  });

  it("the client says why it got no game", async (test) => {
    const port = await scripted(
      test,
      () => {},
      ({ socket }) => socket.write("another protocol\n"),
    );
    for (const stderr of [/table is busy/, /does not speak/]) {
      await assert.rejects(tabuleiro("velha", "client", `127.0.0.1:${port}`), { code: 1, stderr });
    }
  });

  it("a chosen port that is taken is a one-line error", async (test) => {
    const { velhaPort, data } = await serve(test);
    const second = tabuleiro(
      "serve",
      "--port",
      "0",
      "--velha-port",
      `${velhaPort}`,
      "--data",
      data,
    );
    await assert.rejects(second, { code: 1, stderr: /^[^\n]*in use[^\n]*--velha-port\n$/ });
  });

  it("the schema is served", async (test) => {
    const response = await fetch(`${(await serve(test)).url}/velha.xsd`);
    assert.match(await response.text(), /^<\?xml.*name="JogoDaVelha"/s);
  });

  it("after a crash, broken games are cancelled and finished ones are still listed", async (test) => {
    const server = await serve(test);
    const api = new ApiClient(server.url);
    await Promise.all([1, 2].map(() => robot(server.velhaPort, "--games", "2")));
    const listed = () => api.request<{ tables: XmlTable[] }>("/velha/xml-tables");
    const isOver = ({ status }: XmlTable) => status === "over";
    await eventually(
      "both results",
      async () => (await listed()).tables.filter(isOver).length === 2,
    );
    const before = await listed();
    const { client, id } = await arrive(server);
    await (await ApiClient.guest(server.url)).join(id);
    client.socket.on("error", () => {});
    await server.restart();
    while ((await api.table(id)).ending !== "cancelled") await setTimeout(20);
    while ((await listed()).tables.length < 2) await setTimeout(20);
    assert.deepEqual(await listed(), before);
  });

  it("stopping the server cancels its games", async (test) => {
    const server = await serve(test);
    const { id } = await arrive(server);
    await server.kill("SIGTERM");
    // On another port it is another server, which leaves the games of the first alone.
    server.velhaPort = 0;
    await server.restart();
    assert.equal((await new ApiClient(server.url).table(id)).ending, "cancelled");
  });
});

function cell(page: Page, description: RegExp) {
  return page.getByRole("button", { name: description });
}

browserSuite("Velha XML tables in the browser", (test) => {
  test("a visitor finds a client that starts as O, plays it and replays the game", async (club) => {
    const client = await arriveToStartAs(club.server, "O");
    const page = await club.visit("/", PHONE);
    await page.getByRole("link", { name: /Waiting for an opponent Sit down/ }).click();
    await button(page, "Join the game").click();
    for (const [theirs, mine] of [
      [0, "3"],
      [1, "4"],
      [8, "5"],
    ] as const) {
      await client.expect("jogue");
      client.play(theirs);
      await client.expect("aguarde");
      await target(page, mine).click();
    }
    assert.equal(`${await client.line()}\n`, message("O", "perdeu", "", "OO.XXX..O"));
    await expectHeadline(page, "You won!");

    await page.goto("/");
    const card = page.getByRole("link", { name: /Visitor won Replay/ });
    await card.waitFor();
    await assertAccessible(page);
    await card.click();
    await expectMoves(page, 6);
    await button(page, "First position").click();
    await cell(page, /^top left, empty/).waitFor();
    await button(page, "Next move").click();
    await cell(page, /^top left, O/).waitFor();
    await expectText(page.locator(".replay-count"), "1/6");
    assert.equal(await page.locator(".stage .velha-mark").count(), 1);
    assert.equal(await page.locator(".stage .velha-seat-1").count(), 1);
    await assertAccessible(page);
  });
});
