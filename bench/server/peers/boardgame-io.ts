// Tic-tac-toe on boardgame.io, with its default store in memory.
import type { Game } from "boardgame.io";
import { INVALID_MOVE } from "boardgame.io/core";
import { Server } from "boardgame.io/server";
import { announce, LOOPBACK } from "./announce";
import { CELL_COUNT, emptyBoard, hasWon, isFree } from "./rules";

const velha: Game<{ cells: number[] }> = {
  name: "velha",
  // By default it would keep copies of the state that this game never uses.
  disableUndo: true,
  setup: () => ({ cells: emptyBoard() }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    play: ({ G, playerID }, cell: unknown) => {
      if (!isFree(G.cells, cell)) return INVALID_MOVE;
      G.cells[cell] = Number(playerID);
      return undefined;
    },
  },
  endIf: ({ G, ctx }) => {
    if (hasWon(G.cells, Number(ctx.currentPlayer))) return { winner: ctx.currentPlayer };
    return ctx.turn === CELL_COUNT && ctx.numMoves === 1 ? { draw: true } : undefined;
  },
};

// It has no setting for the host, but hands `port` to Node's `listen`, which takes both as one.
const port = { host: LOOPBACK, port: 0 } as unknown as number;

Server({ games: [velha], origins: false })
  .run({ port })
  .then(({ appServer }) => announce(appServer));
