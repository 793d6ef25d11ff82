// One visitor who asks for all that the club will give, with as many guests as they like.
import { setTimeout as sleep } from "node:timers/promises";
import { type Json, type RawClient, verdictOf } from "../support/raw-client";

const GUESTS = 100;
const LONG_GAME = 1200;
const TOP_LEVEL = 10;
/** Of the bots that share a class's queue, where each turn of the class waits for one of their moves. */
const INSIDE_LEVEL = 9;

/** The record of a Medium War game whose first seat fidgets until its turns are ended for it. */
export async function longRecord(player: RawClient): Promise<Json> {
  let table = await player.call("/tables", { game: "war", seats: ["me", "bot:0"] });
  const path = `/tables/${table.id}`;
  while (!table.outcome && table.log.length < LONG_GAME) {
    while (table.mine[0].legal.length === 0 && !table.outcome) {
      table = await player.call(`${path}?after=${table.revision}`);
    }
    const [{ n, legal }] = table.mine;
    const action = ["withdraw", "place", "buy", "ready"]
      .map((verb) => legal.find((each: string) => each.startsWith(verb)))
      .find(Boolean);
    if (action) table = await player.call(`${path}/actions`, { seat: 0, n, action });
  }
  if (!table.outcome) await player.call(`${path}/resign`, { seat: 0 });
  return player.call(`${path}/record`);
}

/** POSTs `body` until it is refused, and returns what was made and the refusal's code. */
export async function untilRefused(caller: RawClient, path: string, body: object) {
  const made: Json[] = [];
  while (true) {
    const reply = await caller.send("POST", `/api/v1${path}`, body);
    if (reply.status >= 400) return { made, refusal: verdictOf(reply) };
    made.push(JSON.parse(reply.body).id);
  }
}

export class Visitor {
  private tournamentGame = "";
  private readonly refusals: Record<string, string> = {};
  private isLeaving = false;
  private uploading: Promise<void> = Promise.resolve();

  private constructor(private readonly guest: RawClient) {}

  /** A few guests of theirs are `inside`, at the address of those they disturb. The rest are `outside`. */
  static async arrive(inside: RawClient, outside: RawClient): Promise<Visitor> {
    const visitor = new Visitor(await inside.become("/guests"));
    const record = await longRecord(await inside.become("/guests"));
    visitor.refusals["a 51st game among bots"] = await visitor.startBots(
      await inside.become("/guests"),
      INSIDE_LEVEL,
    );
    await visitor.hostBots();
    const guests = Array.from({ length: GUESTS }, () => outside.become("/guests"));
    const refusals = await Promise.all(
      guests.map(async (guest) => visitor.startBots(await guest, TOP_LEVEL)),
    );
    visitor.refusals["more games among bots from its address"] = [...new Set(refusals)].join();
    visitor.uploading = visitor.upload(await inside.become("/guests"), record);
    return visitor;
  }

  async fillLobby(): Promise<void> {
    for (let count = 0; count < 100; count++) {
      await this.guest.call("/tables", { game: "velha", seats: ["me", "open"], listed: true });
    }
    await untilRefused(this.guest, "/tournaments", { game: "velha", format: "swiss" });
  }

  /** Of one game in their first tournament. */
  async movesOfItsBots(): Promise<number> {
    return (await this.guest.call(`/tables/${this.tournamentGame}`)).log.length;
  }

  /** Returns the last refusal of each thing that they tried. */
  async leave(): Promise<Record<string, string>> {
    this.isLeaving = true;
    await this.uploading;
    return this.refusals;
  }

  private async startBots(maker: RawClient, level: number): Promise<string> {
    const table = { game: "reversi", seats: [`bot:${level}`, `bot:${level}`] };
    return (await untilRefused(maker, "/tables", table)).refusal;
  }

  private async hostBots(): Promise<void> {
    const terms = { game: "reversi", format: "round_robin", pause: 0 };
    for (let count = 0; count < 9; count++) {
      const path = `/tournaments/${(await this.guest.call("/tournaments", terms)).tournament.id}`;
      for (let bot = 0; bot < 32; bot++)
        await this.guest.call(`${path}/bots`, { level: INSIDE_LEVEL });
      const { tournament } = await this.guest.call(`${path}/start`, {});
      this.tournamentGame ||= tournament.pairings[0].table;
    }
  }

  private async upload(uploader: RawClient, record: Json): Promise<void> {
    this.refusals["more uploads"] = (await untilRefused(uploader, "/records", record)).refusal;
    while (!this.isLeaving) {
      await uploader.send("POST", "/api/v1/records", record);
      await sleep(250);
    }
  }
}
