import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import type { TestContext } from "node:test";

/**
 * Starts a command that takes hold of something, prints a line and keeps hold until its input
 * ends, which it does with the test at the latest. Gives nothing if the command fails.
 */
export async function startHolder(
  test: TestContext,
  command: string,
  ...words: string[]
): Promise<ChildProcess | undefined> {
  const holder = spawn(command, words, { stdio: ["pipe", "pipe", "ignore"] });
  test.after(() => holder.stdin.destroy());
  const hasHold = once(holder.stdout, "data").then(() => holder);
  const hasFailed = once(holder, "exit").then(() => undefined);
  return Promise.race([hasHold, hasFailed]);
}

const LOCK_DATABASE = `
import sqlite3, sys
database = sqlite3.connect(sys.argv[1], timeout=120)
database.execute("BEGIN EXCLUSIVE")
print("locked", flush=True)
sys.stdin.read()
`;

/** Has another process take the write lock of the store in `data`, until the result is called. */
export async function lockDatabase(test: TestContext, data: string): Promise<() => void> {
  const holder = await startHolder(test, "python3", "-c", LOCK_DATABASE, `${data}/tabuleiro.db`);
  if (!holder) throw new Error("python3 could not lock the database");
  return () => holder.stdin?.destroy();
}
