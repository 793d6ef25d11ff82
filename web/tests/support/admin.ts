import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { eventually } from "./eventually";
import type { Server } from "./server";

/** Makes the player an admin from the shell, which holds at once for their sessions. */
export async function makeAdmin(server: Pick<Server, "data">, nickname: string): Promise<void> {
  const words = ["players", "admin", nickname, "--data", server.data];
  await promisify(execFile)(process.env.TABULEIRO ?? "", words);
}

/** What a server that was started `onTerminal` printed for its first admin to open. */
export async function setupLinkOf(server: Server): Promise<string> {
  const printed = () => server.output.find((line) => line.includes("/setup#"));
  await eventually("the set-up link", async () => printed() !== undefined);
  return printed()?.trim() ?? "";
}
