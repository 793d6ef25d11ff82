// Writes a new sample club into the folder that is its argument.
// See docs/contributors/internals.md.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { GameInfo, Session } from "../../src/api/types";
import { ApiClient } from "../support/api-client";
import { tabuleiro } from "../support/run";
import { Server } from "../support/server";
import {
  finishGame,
  holdTournament,
  leaveUnfinished,
  practiseFromPosition,
  takeUpVariants,
} from "./make-games";
import { playOnLadder } from "./make-ladder";
import { runClub } from "./make-office";
import { beatFirstLevel, doLessonStep, giveUpPuzzle, importGame } from "./make-study";
import { play } from "./random-play";
import { assertFactsHold, SAMPLE_PASSWORD, type Testimony } from "./sample";

async function makeSample(server: Server, folder: string): Promise<void> {
  const signUp = (nickname: string, name: string) =>
    ApiClient.session(server.url, "/players", { nickname, name, password: SAMPLE_PASSWORD });
  const [ana, bia] = [await signUp("ana", "Ana Conceição"), await signUp("bia", "Bia de Ávila")];
  const { token } = await ana.request<Session>("/me/bots", { nickname: "robo" });
  const paths = ["/players/ana", "/players/bia/games", "/me/bots", ...(await holdTournament(ana))];
  const { games } = await ana.request<{ games: GameInfo[] }>("/games");
  for (const { id, seats } of games) paths.push(...(await finishGame(id, seats, [ana, bia])));
  paths.push(...(await practiseFromPosition(ana)), ...(await takeUpVariants(ana)));
  const facts = [
    ...(await doLessonStep(ana)),
    ...(await giveUpPuzzle(ana, "ana")),
    ...(await beatFirstLevel(ana)),
    ...importGame(server),
    ...(await playOnLadder(new ApiClient(server.url, token))),
  ];
  const unfinished = await leaveUnfinished(ana, games);
  paths.push(...unfinished.map((id) => `/tables/${id}`), ...(await runClub(server, ana, bia)));
  await assertFactsHold(ana, facts);

  const testimony: Testimony = { replies: {}, facts, sequels: {} };
  for (const path of paths) testimony.replies[path] = await ana.request(path);
  const backup = tabuleiro("backup", folder, "--data", server.data);
  assert.equal(backup.status, 0, backup.stderr);
  for (const id of unfinished) {
    const moves = await play(id, [ana], 24);
    testimony.sequels[id] = { moves, view: (await ana.table(id)).view };
  }
  // A rating grows less sure as time passes, and people leave.
  const lasting = (key: string, value: unknown) =>
    ["deviation", "provisional", "online"].includes(key) ? undefined : value;
  writeFileSync(join(folder, "testimony.json"), `${JSON.stringify(testimony, lasting)}\n`);
}

const server = await Server.start();
await makeSample(server, process.argv[2] ?? assert.fail("name a new folder")).finally(() =>
  server.dispose(),
);
