import assert from "node:assert/strict";
import { setupLinkOf } from "../support/admin";
import type { Server } from "../support/server";
import { signUp } from "./account-tours";
import type { Caller } from "./caller";

/** It must come before any other tour makes an admin. */
export async function tourOffice(anyone: Caller, server: Server): Promise<void> {
  const token = (await setupLinkOf(server)).split("#")[1];
  const admin = await signUp(anyone, "diretora");
  await anyone.post("/setup/check", { token });
  await admin.post("/setup", { token });
  await admin.refused("bad_setup_link", "/setup", { token });
  assert.equal((await admin.get("/me")).user.admin, true);
  await admin.refused("last_admin", "/admin/players/diretora/admin", { admin: false });
  await admin.post("/admin/players/diretora/admin", { admin: true });

  await admin.post("/admin/club", { name: "Escola", access: "members", assistance: false });
  await anyone.refused("members_only", "/lobby");
  await admin.refused("assistance_off", "/analysis/line", { game: "velha" });
  await admin.post("/admin/club", { access: "open", assistance: true });
  assert.equal((await anyone.get("/club")).name, "Escola");
  assert.equal((await admin.get("/admin/actions?before=3")).actions.length, 2);
}
