import assert from "node:assert/strict";
import { makeAdmin } from "../support/admin";
import type { Server } from "../support/server";
import { signUp } from "./account-tours";
import type { Caller } from "./caller";

export async function tourArchive(anyone: Caller, server: Server): Promise<void> {
  const admin = await signUp(anyone, "arquivista");
  const importing = "/admin/archive/import?game=lig4&name=list.txt";
  await admin.refused("not_admin", "/admin/archive");
  await makeAdmin(server, "arquivista");

  const report = await admin.post(importing, new Blob(["4455667\n44444444\n"]));
  assert.deepEqual([report.added, report.skipped], [1, 1]);
  await admin.refused("bad_request", `${importing}&companions=other:1`, new Blob(["44"]));
  await admin.get("/admin/archive");

  const found = await anyone.post("/analysis/explore", { game: "lig4", log: ["4"] });
  assert.equal(found.examples.length, 1);
  await anyone.post("/analysis/explore", { game: "velha", source: "club" });
  await anyone.refused("bad_notation", "/analysis/explore", { game: "lig4", log: ["8"] });

  await admin.refused("no_engine", "/admin/archive/empty", { game: "war" });
  await admin.post("/admin/archive/empty", { game: "lig4" });
  await admin.post("/admin/players/arquivista/admin", { admin: false });
}
