// Counts the moves that 1, 2 and 4 nodes commit when their database is 10 ms away. It starts all of
// its servers itself, on loopback.
import assert from "node:assert/strict";
import { rm } from "node:fs/promises";
import { setTimeout as pause } from "node:timers/promises";
import { ApiClient } from "../../support/api-client";
import { freePort } from "../../support/free-port";
import { ClubNode, makeFolder, PLAYER_PASSWORD } from "../support/cluster";
import { Daemon } from "../support/daemon";
import { createPostgres, runSql } from "../support/postgres";
import { Crowd, MOVES_A_GAME, type Pair } from "./crowd";
import { SlowLink } from "./slow-link";

/** Enough to keep a node's writer busy. */
const TABLES_A_NODE = 22;
const ROUND_TRIP_MS = 10;
const WARM_UP_MS = 3_000;
const WINDOW_MS = 20_000;

const folder = await makeFolder();
const postgres = await createPostgres(folder, { fsync: true });
const natsPort = String(await freePort());
const nats = new Daemon(["nats-server", "-a", "127.0.0.1", "-p", natsPort], /is ready/);
const link = new SlowLink();
const nodes: ClubNode[] = [];
const pairs: Pair[] = [];

async function addNode(database: string): Promise<void> {
  const bus = `nats://127.0.0.1:${natsPort}`;
  const node = await ClubNode.create([
    "--database",
    database,
    "--nats",
    bus,
    "--exempt",
    "127.0.0.1",
  ]);
  nodes.push(node);
  await node.start();
  await node.awaitBus(true);
  const signUp = (nickname: string) =>
    ApiClient.session(node.url, "/players", { nickname, password: PLAYER_PASSWORD });
  const numbers = Array.from({ length: TABLES_A_NODE }, (_, index) => pairs.length + index);
  const signUpPair = (n: number) => Promise.all([signUp(`host${n}`), signUp(`rival${n}`)]);
  pairs.push(...(await Promise.all(numbers.map(signUpPair))));
}

function countStored(): [moves: number, ratings: number] {
  const count = (rows: string) => Number(runSql(postgres.url, `SELECT count(*) FROM ${rows}`));
  return [count("entries WHERE kind = 'action'"), count("rating_changes")];
}

async function measure(): Promise<{ movesASecond: number; gamesASecond: number }> {
  const [storedMoves, storedRatings] = countStored();
  const crowd = await Crowd.gather(
    nodes.map(({ url }) => url),
    pairs,
  );
  link.roundTripMs = ROUND_TRIP_MS;
  crowd.start();
  await pause(WARM_UP_MS);
  const { moves, games } = crowd;
  await pause(WINDOW_MS);
  const rates = {
    movesASecond: ((crowd.moves - moves) * 1000) / WINDOW_MS,
    gamesASecond: ((crowd.games - games) * 1000) / WINDOW_MS,
  };
  link.roundTripMs = 0;
  await crowd.finish();
  const expected = [storedMoves + MOVES_A_GAME * crowd.games, storedRatings + 2 * crowd.games];
  assert.deepEqual(countStored(), expected);
  return rates;
}

function printRow(...cells: (string | number)[]): void {
  console.log(cells.map((cell) => String(cell).padStart(9)).join(""));
}

try {
  await Promise.all([postgres.daemon.start(), nats.start()]);
  const database = await link.open(postgres.url);
  let onOneNode: number | undefined;
  printRow("nodes", "tables", "games/s", "moves/s", "ratio");
  for (const size of [1, 2, 4]) {
    while (nodes.length < size) await addNode(database);
    const { movesASecond, gamesASecond } = await measure();
    onOneNode ??= movesASecond;
    const ratio = (movesASecond / onOneNode).toFixed(2);
    printRow(size, pairs.length, gamesASecond.toFixed(1), movesASecond.toFixed(1), ratio);
  }
  console.log(`The proxy added ${link.measuredRoundTripMs.toFixed(1)} ms to a round trip.`);
} finally {
  await Promise.all([...nodes, nats].map((daemon) => daemon.stop("SIGKILL")));
  await postgres.daemon.stop("SIGQUIT");
  await rm(folder, { recursive: true, force: true });
}
