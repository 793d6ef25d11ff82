import type { Table } from "../../src/api/types";
import { seededRandom } from "../faults/random";
import type { ApiClient } from "../support/api-client";
import { eventually } from "../support/eventually";

const random = seededRandom("sample");

/** Makes up to `count` random actions for whoever is to act, and returns them. */
export async function play(id: string, players: ApiClient[], count: number): Promise<object[]> {
  const moves: object[] = [];
  while (moves.length < count) {
    const tables = await Promise.all(players.map((player) => player.table(id)));
    const mover = tables.findIndex(({ mine }) => mine.some(({ legal }) => legal.length > 0));
    const turn = tables[mover]?.mine.find(({ legal }) => legal.length > 0);
    if (!turn) break;
    // Left to chance, a seat that prepares for a battle would seldom be ready.
    const isReady = turn.n % 5 === 4 && turn.legal.includes("ready");
    const action = isReady ? "ready" : turn.legal[random(turn.legal.length)];
    moves.push({ seat: turn.seat, n: turn.n, action });
    await players[mover]?.request(`/tables/${id}/actions`, moves.at(-1));
  }
  return moves;
}

export function playToTheEnd(id: string, players: [ApiClient, ...ApiClient[]]): Promise<Table> {
  return eventually(`the end of ${id}`, async () => {
    await play(id, players, Number.POSITIVE_INFINITY);
    const table = await players[0].table(id);
    return table.status === "over" ? table : null;
  });
}
