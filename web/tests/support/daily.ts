import { execFileSync } from "node:child_process";
import { join } from "node:path";
import type { Server } from "./server";

const READ_PROOF = `
import sqlite3, sys
database = sqlite3.connect(sys.argv[1], timeout=30)
print(*database.execute("SELECT proof FROM daily_deals WHERE game = ?", sys.argv[2:]).fetchone())
`;

/** The actions that make the par. No route gives them, so they come from the server's store. */
export function proofOf(server: Server, game: string): string[] {
  const database = join(server.data, "tabuleiro.db");
  return String(execFileSync("python3", ["-c", READ_PROOF, database, game])).match(/[\w*]+/g) ?? [];
}
