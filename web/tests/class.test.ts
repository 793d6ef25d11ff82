// A class of 200 behind one address, which reaches the club through a proxy, meets no limit,
// while a visitor takes all that the club lets one visitor have.
import assert from "node:assert/strict";
import { on } from "node:events";
import { after, before, describe, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import type { TournamentMessage } from "../src/api/types";
import { amendTournament } from "../src/tournament/changes";
import { Visitor } from "./faults/visitor";
import { type Json, RawClient, verdictOf } from "./support/raw-client";
import { Server } from "./support/server";

const PUPILS = 200;
const GAMES_A_BOT = 10;
const FIRST_SEAT_WINS = ["0", "3", "1", "4", "2"];

function each<Item, Value>(items: Item[], work: (item: Item, index: number) => Promise<Value>) {
  return Promise.all(items.map(work));
}

/** Plays a game of Velha out, and returns the table. */
async function play(id: string, seats: RawClient[]): Promise<Json> {
  let table: Json;
  for (const [turn, action] of FIRST_SEAT_WINS.entries()) {
    const move = { seat: turn % 2, n: Math.floor(turn / 2), action };
    table = await seats[move.seat]?.call(`/tables/${id}/actions`, move);
  }
  return table;
}

async function challenge(host: RawClient, guest: RawClient): Promise<void> {
  const { id } = await host.call("/tables", { game: "velha", seats: ["me", "open"] });
  await guest.call(`/tables/${id}/join`, {});
  assert.deepEqual((await play(id, [host, guest])).outcome, { winners: [0] });
}

describe("a class behind one address", { timeout: 600_000 }, () => {
  let server: Server;
  let school: RawClient;
  let pupils: RawClient[];
  let visitor: Visitor;

  before(async () => {
    server = await Server.start(["--trusted-proxy", "127.0.0.1"]);
    school = new RawClient(server.url, { "X-Forwarded-For": "192.0.2.1", Host: "club.test" });
    visitor = await Visitor.arrive(school, school.with({ "X-Forwarded-For": "192.0.2.66" }));
  });
  after(async () => {
    await visitor?.leave().catch(() => {});
    await server.dispose();
  });

  function nextTo(callers: RawClient[], index: number): RawClient {
    return callers[(index + 1) % callers.length] ?? assert.fail();
  }

  it("takes names, signs up, logs in and plays, all at once", async () => {
    const logins = Array.from({ length: PUPILS }, (_, number) => ({
      nickname: `aluno${number}`,
      password: `senha do aluno ${number}`,
    }));
    pupils = await each(logins, async (login) => {
      const guest = await school.become("/guests", { name: "Aluno" });
      await guest.call("/players", login);
      return school.become("/login", login);
    });
    await each(pupils, (pupil, index) => challenge(pupil, nextTo(pupils, index)));
    assert.equal((await school.call("/players")).total, PUPILS);
  });

  it("joins a tournament and plays a round, told of it in small messages", async () => {
    const teacher = await school.become("/guests");
    const terms = { game: "velha", format: "swiss", rounds: 1, no_show: 3600 };
    const path = `/tournaments/${(await teacher.call("/tournaments", terms)).tournament.id}`;
    const sockets = [teacher, ...pupils].map((who) =>
      who.socket(`/api/v1${path}/live?changes=true`),
    );
    const messages = on(sockets[0] ?? assert.fail(), "message");
    let shown!: TournamentMessage;
    /** Returns the length of the last message. */
    async function followUntil(isReached: (tournament: Json) => boolean): Promise<number> {
      while (true) {
        const text = String((await messages.next()).value[0]);
        const message = JSON.parse(text);
        if (message.type === "heartbeat") continue;
        shown = message.type === "tournament" ? message : amendTournament(shown, message);
        if (isReached(shown.tournament)) {
          assert.deepEqual(shown.tournament, (await teacher.call(path)).tournament);
          return text.length;
        }
      }
    }

    await followUntil(() => true);
    await each(pupils, (pupil) => pupil.call(`${path}/join`, {}));
    await followUntil(({ entrants }) => entrants === PUPILS);
    await teacher.call(`${path}/start`, {});
    const whole = await followUntil(({ round }) => round === 1);

    const byEntrant: RawClient[] = [];
    await each(pupils, async (pupil) => {
      byEntrant[(await pupil.call(path)).you.entrant] = pupil;
    });
    const playOut = ({ table, entrants }: Json) =>
      play(
        table,
        entrants.map((entrant: number) => byEntrant[entrant]),
      );
    const [first, ...rest] = shown.tournament.pairings;
    await playOut(first);
    const change = await followUntil(({ standings }) => standings[0].points === 1);
    assert(change < whole / 5, `${change} bytes for one result, and ${whole} for everything`);
    await each(rest, playOut);
    await followUntil(({ status }) => status === "finished");

    assert(sockets.every((socket) => socket.readyState === socket.OPEN));
    for (const socket of sockets) socket.terminate();
  });

  it("has its bots play 2,000 games as fast as they can", async () => {
    const bots = await each(pupils, (pupil, index) =>
      pupil.become("/me/bots", { nickname: `robo${index}` }),
    );
    await each(bots, async (bot, index) => {
      for (let game = 0; game < GAMES_A_BOT; game++) await challenge(bot, nextTo(bots, index));
    });
    const { tally } = await school.call("/players/robo0");
    assert.deepEqual(tally, { wins: GAMES_A_BOT, losses: GAMES_A_BOT, draws: 0 });
  });

  it("is seen in the lobby, and its built-in bots go before the visitor's", async () => {
    const [teacher = assert.fail(), pupil = assert.fail()] = pupils;
    const { id } = await pupil.call("/tables", {
      game: "velha",
      seats: ["me", "open"],
      listed: true,
    });
    const terms = { game: "velha", format: "round_robin", pause: 0 };
    const cup = (await teacher.call("/tournaments", terms)).tournament.id;
    await visitor.fillLobby();
    const { open, tournaments } = await school.call("/lobby");
    assert(open.some((table: Json) => table.id === id));
    assert(tournaments.some((tournament: Json) => tournament.id === cup));

    const before = await visitor.movesOfItsBots();
    for (let bot = 0; bot < 6; bot++) await teacher.call(`/tournaments/${cup}/bots`, { level: 1 });
    await teacher.call(`/tournaments/${cup}/start`, {});
    await each(pupils, async (each) => {
      let game = await each.call("/tables", { game: "velha", seats: ["bot:1", "me"] });
      while (game.log.length === 0) {
        game = await each.call(`/tables/${game.id}?after=${game.revision}`);
      }
    });
    // Each turn waits for a thread to leave a slow bot's move, so how long is up to the machine.
    while ((await teacher.call(`/tournaments/${cup}`)).tournament.status !== "finished") {
      await sleep(100);
    }
    // Its five rounds take 25 turns or more. In one queue, the visitor's game would have had as many.
    assert((await visitor.movesOfItsBots()) - before < 20);
  });

  it("was not kept from any of this by a visitor who met every limit", async () => {
    assert.deepEqual(await visitor.leave(), {
      "a 51st game among bots": "too_many_bot_games",
      "more games among bots from its address": "too_many_requests",
      "more uploads": "too_many_requests",
    });
  });

  it("is still held to the limits, whatever address it claims", async () => {
    const guess = (from: RawClient) =>
      from.send("POST", "/api/v1/login", { nickname: "aluno0", password: "um palpite" });
    const claiming = (number: number) =>
      school.with({ "X-Forwarded-For": `198.51.100.${number}, 192.0.2.1` });
    for (let number = 0; number < 10; number++) {
      assert.equal(verdictOf(await guess(claiming(number))), "wrong_password");
    }
    const refused = await guess(claiming(10));
    assert.equal(refused.status, 429);
    assert.equal(
      Number(refused.headers["retry-after"]),
      JSON.parse(refused.body).error.retry_after,
    );
    const elsewhere = school.with({ "X-Forwarded-For": "192.0.2.2" });
    assert.equal(verdictOf(await guess(elsewhere)), "wrong_password");
  });
});
