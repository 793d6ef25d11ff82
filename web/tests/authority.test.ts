// Nobody acts as someone else or reads their secrets, through any route.
import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { ATTEMPTS, type Attempt, verdictFor } from "./authority/attempts";
import { ROLES, type Role, Scene } from "./authority/scene";
import { type RawClient, readReply, verdictOf } from "./support/raw-client";
import { Server } from "./support/server";

interface Outcome {
  verdict: string;
  /** All that the caller was told. */
  told: string;
}

/** Listens until the reply to `message`, or without one until the first thing said. */
function trySocket(caller: RawClient, target: string, message?: object): Promise<Outcome> {
  const socket = caller.socket(target);
  const heard: string[] = [];
  return new Promise((resolve, reject) => {
    socket.on("error", reject);
    socket.on("unexpected-response", async (_, response) => {
      const reply = await readReply(response);
      resolve({ verdict: verdictOf(reply), told: reply.body });
    });
    socket.on("open", () => message && socket.send(JSON.stringify(message)));
    let isDecided = false;
    socket.on("message", async (data) => {
      const { type, error } = JSON.parse(String(data));
      if (type !== "heartbeat") heard.push(String(data));
      if (isDecided || type === "heartbeat" || (message && type !== "reply" && !error)) return;
      isDecided = true;
      // The chat follows the table by one read of the store, which this request queues behind.
      await caller.call("/players");
      socket.terminate();
      resolve({ verdict: error?.code ?? "ok", told: heard.join("\n") });
    });
  });
}

describe("someone else's", { timeout: 120_000 }, () => {
  const transcripts = new Map<Role, string[]>(ROLES.map((role) => [role, []]));
  let server: Server;
  let scene: Scene;

  before(async () => {
    server = await Server.start();
    scene = await Scene.set(server);
  });
  after(() => server.dispose());

  async function send(caller: RawClient, route: string, attempt: Attempt): Promise<Outcome> {
    const [method = "", pattern = ""] = route.split(" ");
    const path = pattern.replace(/\{(\w+)\}/g, (_, name) => {
      const value = attempt.parameters?.[name] ?? assert.fail(`${route} needs ${name}`);
      return name === "game" ? value : (scene.ids[value] ?? value);
    });
    const target = attempt.query ? `${path}?${attempt.query}` : path;
    if (path.endsWith("/live")) return trySocket(caller, target, attempt.body);
    const reply = await caller.send(method, target, attempt.body);
    return {
      verdict: verdictOf(reply),
      told: JSON.stringify({ ...reply.headers, date: undefined }) + reply.body,
    };
  }

  async function make(role: Role, route: string, attempt: Attempt): Promise<Outcome> {
    const outcome = await send(scene.callers[role], route, attempt);
    transcripts.get(role)?.push(outcome.told);
    return outcome;
  }

  /** What every role is told by each attempt that it makes on the scene's table of that name. */
  async function pryInto(table: string): Promise<string[]> {
    const told: string[] = [];
    for (const [route, attempts] of Object.entries(ATTEMPTS)) {
      for (const attempt of attempts.filter(({ parameters }) => parameters?.id === table)) {
        const roles = ROLES.filter((role) => verdictFor(role, route, attempt.verdicts) !== null);
        for (const role of roles) told.push((await make(role, route, attempt)).told);
      }
    }
    return told;
  }

  it("every route of the router has its attempts", async () => {
    const { routes } = await scene.callers.nobody.call("");
    const tried = Object.keys(ATTEMPTS).filter((route) => ATTEMPTS[route]?.length);
    assert.deepEqual(tried.sort(), routes.sort());
  });

  it("Medium War hand changes nothing that anyone is told", async () => {
    const [seen, told] = [await scene.snapshot(), await pryInto("war")];
    await scene.prepareInSecret();
    assert.notDeepEqual(await scene.snapshot(), seen);
    assert.deepEqual(await pryInto("war"), told);
  });

  it("Dino World boxes look the same whatever the seed put in them", async () => {
    const { stranger, opponent } = scene.callers;
    const seats = ["me", "me", "me", "me"];
    const { view } = await stranger.call("/tables", { game: "dino", seats });
    assert(view.boxes.length > 0);
    assert.deepEqual((await opponent.call(`/tables/${scene.ids.dino}`)).view, view);
  });

  for (const [route, attempts] of Object.entries(ATTEMPTS)) {
    it(`things are safe from ${route}`, async () => {
      const seen = await scene.snapshot();
      for (const attempt of attempts) {
        for (const role of ROLES) {
          let expected = verdictFor(role, route, attempt.verdicts);
          if (expected === null) continue;
          if (role === "banned") {
            const unknown = await send(scene.callers.nobody.withToken("unknown"), route, attempt);
            if (unknown.verdict === "unauthorized") expected = unknown.verdict;
          }
          const { verdict, told } = await make(role, route, attempt);
          assert.equal(verdict, expected, `${role}, ${JSON.stringify(attempt)}: ${told}`);
        }
      }
      assert.deepEqual(await scene.snapshot(), seen);
    });
  }

  it("secrets were in no reply to anyone without the right to them", async () => {
    await scene.assertStillHers();
    for (const { what, text, knownTo } of await scene.revealSecrets()) {
      const informed = ROLES.filter((role) => transcripts.get(role)?.join().includes(text));
      assert.deepEqual(informed, [knownTo ?? []].flat(), what);
    }
  });
});
