import assert from "node:assert/strict";
import { makeAdmin } from "../support/admin";
import { type Json, RawClient } from "../support/raw-client";
import type { Server } from "../support/server";

/**
 * Those who try their luck with what is Olga's. The opponent sits at her tables, the spectator has
 * written in her public chat, and the bot account is her own. The banned player was an admin too.
 */
export const ROLES = [
  "nobody",
  "stranger",
  "opponent",
  "spectator",
  "bot",
  "admin",
  "banned",
] as const;
export type Role = (typeof ROLES)[number];

export const OLGA = { nickname: "olga", password: "olga's own password" };
export const OLGAS_BOT = "olgabot";
const PRIVATE_LINE = "said at a private table";
const PAST_LINE = "said at a table that is over";

/** Olga holds seat 0 at each. */
const TABLES = {
  public: { game: "lig4", listed: true },
  private: { game: "lig4", spectators: false },
  privateOver: { game: "velha", spectators: false },
  over: { game: "velha" },
  invited: { game: "velha", invite_only: true },
  war: { game: "war" },
  dino: { game: "dino", seats: ["me", "open", "bot:0", "bot:0"] },
};
export type TableName = keyof typeof TABLES;

interface Secret {
  what: string;
  text: string;
  knownTo?: Role | Role[];
}

/** A club in which Olga has one of everything. */
export class Scene {
  readonly callers = {} as Record<Role, RawClient>;
  readonly ids: Record<string, string> = {};
  private readonly secrets: Secret[] = [];
  private olga!: RawClient;
  /** The opponent in a session that no attempt logs out. */
  private rival!: RawClient;

  static async set(server: Server): Promise<Scene> {
    const scene = new Scene();
    await scene.enrol(new RawClient(server.url));
    await scene.appointAndBan(server);
    await scene.openTables();
    await scene.playAndTalk();
    await scene.hostAndSeek();
    return scene;
  }

  /** All that Olga and her bot can see of what is hers. */
  snapshot(): Promise<Json[]> {
    const tables = Object.keys(TABLES).map((name) => `/tables/${this.ids[name]}`);
    const paths = [
      ...tables.flatMap((table) => [table, `${table}/chat`]),
      ...["/me", "/me/bots", "/me/games", `/players/${OLGA.nickname}`],
      ...["/me/challenges", "/me/challenges/settings"],
      `/tournaments/${this.ids.tournament}`,
    ];
    return Promise.all([
      ...paths.map((path) => this.olga.call(path)),
      this.callers.bot.call("/me"),
    ]);
  }

  /** Olga buys a Medium War piece and places it, which nobody else may learn of. */
  async prepareInSecret(): Promise<void> {
    const table = `/tables/${this.ids.war}`;
    for (const verb of ["buy", "place"]) {
      const [{ n, legal }] = (await this.olga.call(table)).mine;
      const action = legal.find((each: string) => each.startsWith(verb));
      await this.olga.call(`${table}/actions`, { seat: 0, n, action });
    }
  }

  /** Fails unless Olga still has her password and her seek, which no snapshot shows. */
  async assertStillHers(): Promise<void> {
    await this.callers.nobody.call("/login", OLGA);
    assert.equal((await this.olga.call(`/seeks/${this.ids.seek}/cancel`, {})).id, this.ids.seek);
  }

  /** Ends Olga's games, since only then does she learn their seeds herself. */
  async revealSecrets(): Promise<Secret[]> {
    const seeds: Secret[] = [];
    for (const name of ["public", "private", "invited", "war", "dino"]) {
      seeds.push({ what: `the seed of ${name}`, text: await this.endGame(name) });
    }
    return [...this.secrets, ...seeds];
  }

  private async endGame(name: string): Promise<string> {
    const path = `/tables/${this.ids[name]}`;
    let table = await this.olga.call(`${path}/resign`, { seat: 0 });
    // Dino World goes on while a person is left.
    if (name === "dino") await this.rival.call(`${path}/resign`, { seat: 1 });
    while (!table.seed) table = await this.olga.call(`${path}?after=${table.revision}`);
    return table.seed;
  }

  private async enrol(nobody: RawClient): Promise<void> {
    const { token } = await nobody.call("/players", { ...OLGA, name: "Olga Benário" });
    this.olga = nobody.withToken(token);
    const bot = await this.olga.call("/me/bots", { nickname: OLGAS_BOT });
    const rival = { nickname: "otto", password: "otto's own password" };
    this.rival = await nobody.become("/players", rival);
    Object.assign(this.callers, {
      nobody,
      stranger: await nobody.become("/players", { nickname: "sara", password: "sara's password" }),
      opponent: await nobody.become("/login", rival),
      spectator: await nobody.become("/guests", { name: "Edu" }),
      bot: nobody.withToken(bot.token),
    });
    this.secrets.push(
      { what: "Olga's token", text: token },
      { what: "her bot's token", text: bot.token },
      { what: "her full name", text: "Benário", knownTo: "admin" },
      { what: "her password", text: OLGA.password },
      { what: "a password's hash", text: "$argon2" },
    );
  }

  private async appointAndBan(server: Server): Promise<void> {
    const signUp = (nickname: string) =>
      this.callers.nobody.become("/players", { nickname, password: "some other password" });
    const [admin, banned] = await Promise.all([signUp("adao"), signUp("benicio")]);
    await makeAdmin(server, "adao");
    await admin.call("/admin/players/benicio/admin", { admin: true });
    await banned.call("/admin/actions");
    await admin.call("/admin/players/benicio/ban", {});
    Object.assign(this.callers, { admin, banned });
    this.ids.guest = (await admin.call("/admin/people?kind=guests")).items[0].guest_id;
  }

  private async openTables(): Promise<void> {
    for (const [name, terms] of Object.entries(TABLES)) {
      const { id } = await this.olga.call("/tables", { seats: ["me", "open"], ...terms });
      this.ids[name] = id;
      if (name !== "invited") await this.rival.call(`/tables/${id}/join`, {});
    }
    const bots = { game: "reversi", seats: ["bot:10", "bot:10"] };
    this.ids.bots = (await this.olga.call("/tables", bots)).id;
    await this.olga.call(`/tables/${this.ids.bots}/stop`, {});
    const { url } = await this.olga.call(`/tables/${this.ids.invited}/invite`);
    this.secrets.push({ what: "the invite's key", text: url.split("?invite=")[1] });
  }

  private async playAndTalk(): Promise<void> {
    const table = (name: TableName, rest: string) => `/tables/${this.ids[name]}/${rest}`;
    await this.rival.call(table("public", "offer"), { seat: 1, kind: "draw" });
    await this.callers.spectator.call(table("public", "chat"), { text: "boa sorte" });
    await this.olga.call(table("private", "chat"), { text: PRIVATE_LINE });
    await this.olga.call(table("over", "chat"), { text: PAST_LINE });
    await this.endGame("over");
    await this.olga.call(table("over", "offer"), { seat: 0, kind: "rematch" });
    const { rematch } = await this.rival.call(table("over", "accept"), {
      seat: 1,
      kind: "rematch",
    });
    const seed = await this.endGame("privateOver");
    this.secrets.push(
      { what: "the id of a private rematch", text: rematch, knownTo: ["opponent", "admin"] },
      { what: "a private table's chat", text: PRIVATE_LINE, knownTo: "opponent" },
      { what: "a finished table's chat", text: PAST_LINE, knownTo: "opponent" },
      { what: "a private game's seed", text: seed, knownTo: "opponent" },
    );
  }

  private async hostAndSeek(): Promise<void> {
    const terms = { game: "velha", format: "swiss", listed: false };
    const { id } = (await this.olga.call("/tournaments", terms)).tournament;
    this.ids.tournament = id;
    await this.olga.call(`/tournaments/${id}/join`, {});
    await this.rival.call(`/tournaments/${id}/join`, {});
    this.ids.seek = (await this.olga.call("/seeks", { game: "reversi" })).id;
    const ivo = await this.callers.nobody.become("/players", { ...OLGA, nickname: "ivo" });
    const { challenge } = await ivo.call("/challenges", { to: OLGA.nickname, game: "velha" });
    this.ids.challenge = challenge.id;
    this.secrets.push({ what: "the id of a challenge to her", text: challenge.id });
  }
}
