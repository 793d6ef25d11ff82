import assert from "node:assert/strict";
import { makeAdmin } from "../support/admin";
import type { Server } from "../support/server";
import { signUp } from "./account-tours";
import type { Caller } from "./caller";

export async function tourPeople(anyone: Caller, server: Server): Promise<void> {
  const admin = await signUp(anyone, "secretaria");
  await makeAdmin(server, "secretaria");

  const { person, invite } = await admin.post("/admin/players", { name: "Élio Prado" });
  assert.equal(person.nickname, "elio");
  const form = { invite: invite.url.split("#")[1], password: "a long password" };
  await (await anyone.become("/claim", form)).post("/me/bots", { nickname: "eliobot" });
  await admin.refused("nickname_taken", "/admin/players", { name: "Outro", nickname: "Elio" });
  await admin.post("/admin/players/elio/invite");
  await admin.post("/admin/players/elio/rename", { nickname: "prado", name: "Élio do Prado" });
  await admin.post("/admin/players/prado/ban");
  await anyone.refused("banned", "/login", { nickname: "prado", password: form.password });
  await admin.refused("banned", "/admin/players/prado/invite", {});
  await admin.refused("not_allowed", "/admin/players/eliobot/unban", {});
  assert.equal((await admin.get("/admin/people?kind=banned&search=ELIO&page=1")).total, 2);
  await admin.post("/admin/players/prado/unban");
  await admin.get("/admin/players/prado");
  await admin.post("/admin/players/prado/remove");

  const guest = await anyone.become("/guests", { name: "Passante" });
  await guest.post("/tables", { game: "velha", seats: ["me", "open"], names: ["Outro nome", ""] });
  const [{ guest_id }] = (await admin.get("/admin/people?search=passante")).items;
  const path = `/admin/guests/${guest_id}`;
  assert.equal((await admin.get(path)).person.alias, "Outro nome");
  await admin.post(`${path}/rename`, { name: "Visita" });
  await admin.post(`${path}/ban`);
  await guest.refused("banned", "/guests", {});
  await guest.refused("banned", "/players", { nickname: "visita", password: form.password });
  await admin.post(`${path}/unban`);
  await admin.post(`${path}/remove`);
  await admin.refused("not_found", path);
}
