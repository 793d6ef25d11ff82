import assert from "node:assert/strict";
import { makeAdmin } from "../support/admin";
import type { Server } from "../support/server";
import { signUp } from "./account-tours";
import type { Caller } from "./caller";

export async function tourModeration(anyone: Caller, server: Server): Promise<void> {
  const admin = await signUp(anyone, "monitora");
  await makeAdmin(server, "monitora");
  const rude = await anyone.become("/guests", { name: "Rude" });
  const witness = await anyone.become("/guests");
  const { id } = await rude.post("/tables", { game: "velha", seats: ["me", "open"] });
  const line = { text: "feio", key: "k" };
  await rude.post(`/tables/${id}/chat`, line);

  await witness.post("/reports", { table: id, line: 1, reason: "rude" });
  await admin.post("/reports", { table: id, seat: 0 });
  await witness.post("/reports", { player: "monitora" });
  await witness.refused("bad_request", "/reports", { table: id, line: 1, seat: 0 });
  await rude.refused("not_allowed", "/reports", { table: id, line: 1 });
  const { reports } = await admin.get("/admin/reports");
  await admin.post(`/admin/reports/${reports[1].id}/dismiss`);
  await admin.refused("not_found", "/admin/reports/x/dismiss", {});

  await anyone.follow(`/tables/${id}/live?chat=true`, async (socket) => {
    await socket.next("chat");
    await admin.post(`/admin/tables/${id}/chat/1/hide`);
    assert.deepEqual((await socket.next("chat_hidden")).hidden, [1]);
  });
  assert.deepEqual(await anyone.get(`/tables/${id}/chat`), { lines: [], hidden: [1] });
  await rude.refused("line_hidden", `/tables/${id}/chat`, line);

  const { tournament } = await rude.post("/tournaments", { game: "velha", format: "swiss" });
  const path = `/tournaments/${tournament.id}`;
  for (const entrant of [rude, witness]) await entrant.post(`${path}/join`);
  await rude.post(`${path}/start`);
  await admin.get("/admin/games?page=0");
  await admin.post(`/admin/tables/${id}/stop`);
  assert((await rude.get(`/tables/${id}`)).stopped);
  await admin.post(`/admin${path}/stop`);
  assert.deepEqual((await anyone.get(path)).tournament.pairings[0].results, ["stopped", "stopped"]);
}
