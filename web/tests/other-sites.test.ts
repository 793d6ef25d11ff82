// What keeps other sites, and text posing as code, away from a visitor's browser and session.
import assert from "node:assert/strict";
import { once } from "node:events";
import type { IncomingHttpHeaders } from "node:http";
import { after, before, describe, it } from "node:test";
import type { Page } from "playwright-core";
import { browserSuite } from "./support/club";
import { RawClient, verdictOf } from "./support/raw-client";
import { Server } from "./support/server";
import { Programs } from "./velha/program";

const HANDSHAKE = { Connection: "Upgrade", Upgrade: "websocket" };
const GAMES = { velha: 2, lig4: 2, reversi: 2, dino: 4, war: 2 };

function assertProtected(headers: IncomingHttpHeaders, what: string): void {
  const policy = String(headers["content-security-policy"]);
  const directives = new Map(
    policy.split("; ").map((each) => each.split(/ (.*)/, 2) as [string, string]),
  );
  for (const name of ["default-src", "base-uri", "frame-ancestors"]) {
    assert.equal(directives.get(name), "'none'", `${name} of ${what}`);
  }
  for (const name of ["script-src", "style-src", "connect-src", "form-action"]) {
    assert.equal(directives.get(name), "'self'", `${name} of ${what}`);
  }
  assert.doesNotMatch(policy, /unsafe|\*|http/, what);
  assert.equal(headers["x-content-type-options"], "nosniff", what);
  assert.equal(headers["x-frame-options"], "DENY", what);
  assert.equal(headers["referrer-policy"], "strict-origin", what);
  assert.equal(headers["cross-origin-resource-policy"], "same-origin", what);
  assert.equal(headers["access-control-allow-origin"], undefined, what);
}

describe("responses", { timeout: 60_000 }, () => {
  const programs = new Programs();
  let server: Server;
  let club: RawClient;

  before(async () => {
    server = await Server.start();
    club = new RawClient(server.url);
  });
  after(() => Promise.all([server.dispose(), programs.killAll()]));

  it("of every kind carry the protective headers", async () => {
    const { etag = "" } = (await club.send("GET", "/icon.svg")).headers;
    const oldSocket = { ...HANDSHAKE, "Sec-WebSocket-Key": "a2V5", "Sec-WebSocket-Version": "8" };
    const cases: [number, RawClient, string, string, object?][] = [
      [200, club, "GET", "/"],
      [200, club, "HEAD", "/lobby"],
      [200, club, "GET", "/icon.svg"],
      [200, club, "GET", "/velha.xsd"],
      [200, club, "POST", "/api/v1/guests", {}],
      [304, club.with({ "If-None-Match": etag }), "GET", "/icon.svg"],
      [400, club, "GET", "/%zz"],
      [400, club.with({ "Content-Length": "many" }), "GET", "/"],
      [401, club, "GET", "/api/v1/me/games"],
      [403, club.with({ Host: "other.test" }), "GET", "/"],
      [404, club, "GET", "/nothing.js"],
      [405, club, "OPTIONS", "/api/v1/guests"],
      [413, club, "POST", "/api/v1/guests", { name: "x".repeat(20_000) }],
      [413, club.with({ Long: "x".repeat(20_000) }), "GET", "/"],
      [426, club.with(oldSocket), "GET", "/api/v1/lobby/live"],
    ];
    for (const [status, caller, method, target, body] of cases) {
      const reply = await caller.send(method, target, body);
      assert.equal(reply.status, status, `${method} ${target}`);
      assertProtected(reply.headers, `${status} to ${method} ${target}`);
    }
    const socket = club.socket("/api/v1/lobby/live");
    const [[upgrade]] = await Promise.all([once(socket, "upgrade"), once(socket, "open")]);
    socket.terminate();
    assertProtected(upgrade.headers, "a WebSocket's handshake");
  });

  it("of a --web window carry them too, and go to no foreign name", async () => {
    const url = await programs.start(["peer", "--web"]).prints(/at (http:\S+?)\/\?token=/);
    const window = new RawClient(url);
    assertProtected((await window.send("GET", "/")).headers, "the window");
    const refused = await window.with({ Host: "other.test" }).send("GET", "/");
    assert.equal(verdictOf(refused), "bad_host");
    assertProtected(refused.headers, "the window's refusal");
  });

  it("refuse every change and socket that another site asks for with a visitor's cookie", async () => {
    const { token } = await club.call("/guests", {});
    const visitor = club.with({ Cookie: `tabuleiro_token=${token}` });
    // Another port of this computer is the same site to a cookie, so the browser would send it.
    const lured = visitor.with({ Origin: "http://127.0.0.1:1" });
    const routes: string[] = (await club.call("")).routes;
    for (const route of routes.filter((each) => /^POST|\/live$/.test(each))) {
      const [method = "", path = ""] = route.replace(/[{}]/g, "").split(" ");
      const caller = method === "GET" ? lured.with(HANDSHAKE) : lured;
      assert.equal(verdictOf(await caller.send(method, path)), "bad_origin", route);
    }
    assert((await visitor.call("/me")).user);
  });
});

declare const violations: string[];

async function violationsOn(page: Page, address: string): Promise<string[]> {
  await page.goto(address);
  await page.locator("main h1, main [role=status]").first().waitFor({ state: "attached" });
  await page.evaluate(() => document.fonts.ready);
  return page.evaluate(() => violations);
}

browserSuite("the content security policy", (test) => {
  test("is kept by every page, and stops a script that is written into one", async (club) => {
    club.expectFailedRequests();
    const page = await club.visit();
    await page.context().addInitScript(() => {
      Object.assign(window, { violations: [] });
      addEventListener("securitypolicyviolation", (event) => {
        violations.push(`${event.effectiveDirective} ${event.blockedURI}`);
      });
    });
    const post = async (path: string, data: object) =>
      (await page.request.post(`/api/v1${path}`, { data })).json();
    await post("/players", { nickname: "iara", password: "segredo123" });
    const { tournament } = await post("/tournaments", { game: "velha", format: "swiss" });
    const addresses = ["/", "/lobby", "/tournaments", "/players", "/players/iara", "/analysis"];
    addresses.push("/claim", "/nowhere", `/tournaments/${tournament.id}`);
    for (const [game, seats] of Object.entries(GAMES)) {
      addresses.push(`/t/${(await post("/tables", { game, seats: Array(seats).fill("me") })).id}`);
    }
    for (const address of addresses) {
      assert.deepEqual(await violationsOn(page, address), [], address);
    }

    // A tab of its own, since the club takes the browser's complaint for a fault.
    const tampered = await page.context().newPage();
    await violationsOn(tampered, "/");
    await tampered.evaluate(() => {
      document.body.insertAdjacentHTML("beforeend", '<img src="data:," onerror="window.ran=true">');
    });
    while ((await tampered.evaluate(() => violations)).length === 0);
    assert.deepEqual(await tampered.evaluate(() => [violations, "ran" in window]), [
      ["script-src-attr inline"],
      false,
    ]);
  });
});
