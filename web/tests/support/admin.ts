import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { ApiClient } from "./api-client";
import { eventually } from "./eventually";
import type { Server } from "./server";

/** Makes the player an admin from the shell, which holds at once for their sessions. */
export async function makeAdmin(server: Pick<Server, "data">, nickname: string): Promise<void> {
  const words = ["players", "admin", nickname, "--data", server.data];
  await promisify(execFile)(process.env.TABULEIRO ?? "", words);
}

/** Returns the id of a new class. `list` has a pupil's name on each line. */
export async function makeClass(admin: ApiClient, serverUrl: string, name: string, list: string) {
  const made = await fetch(`${serverUrl}/api/v1/admin/classes?name=${name}`, {
    method: "POST",
    headers: { Authorization: `Bearer ${admin.token}` },
    body: list,
  });
  return ((await made.json()) as { class: { id: string } }).class.id;
}

/** What a server that was started `onTerminal` printed for its first admin to open. */
export async function setupLinkOf(server: Server): Promise<string> {
  const printed = () => server.output.find((line) => line.includes("/setup#"));
  await eventually("the set-up link", async () => printed() !== undefined);
  return printed()?.trim() ?? "";
}
