// Ways to let a flag fall that hold however slow the machine is.
import { execFileSync } from "node:child_process";
import type { Server } from "./server";

const BACKDATE = `
import sqlite3, sys
database = sqlite3.connect(sys.argv[1])
database.executescript("""
  UPDATE tables SET created_at = created_at - {ms};
  UPDATE entries SET at = at - {ms};
  UPDATE live_tables SET active_at = active_at - {ms}, deadline = deadline - {ms}, due = due - {ms};
  UPDATE uptime SET seen_at = seen_at - {down_ms};
""".format(ms=int(sys.argv[2]), down_ms=int(sys.argv[3])))
database.close()
`;

/**
 * Kills the server, and starts it on a store in which `ms` more have gone by, during which the club
 * was down or serving.
 */
export async function restartLater(server: Server, ms: number, club: "down" | "serving") {
  await server.kill();
  const store = `${server.data}/tabuleiro.db`;
  execFileSync("python3", ["-c", BACKDATE, store, `${ms}`, club === "down" ? `${ms}` : "0"]);
  await server.restart();
}

/**
 * What `open` gives with the shortest clock at which it can play its opening moves. A flag that
 * falls before them would cancel the game instead of deciding it.
 */
export async function withShortClock<Game>(
  open: (clock: { turn: number }) => Promise<Game>,
): Promise<Game> {
  for (let turn = 2; ; turn *= 2) {
    try {
      return await open({ turn });
    } catch (error) {
      if (!String(error).includes("game_over")) throw error;
    }
  }
}
