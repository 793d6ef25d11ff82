import assert from "node:assert/strict";
import { makeAdmin } from "../support/admin";
import type { Server } from "../support/server";
import { signUp } from "./account-tours";
import type { Caller } from "./caller";
import { solveStep } from "./lesson-tour";

export async function tourClasses(anyone: Caller, server: Server): Promise<void> {
  const teacher = await signUp(anyone, "professora");
  await makeAdmin(server, "professora");
  const list = new Blob(["Name,Nickname\nCaio Reis,caio\nDora Melo,\nDora Melo,\n=1+1,x\n"]);
  await teacher.post("/admin/classes/preview", list);
  const { id } = (await teacher.post("/admin/classes?name=7A", list)).class;
  const at = `/admin/classes/${id}`;
  assert.equal((await teacher.post(`/admin/classes/import?class=${id}`, list)).class.members, 2);
  const again = await teacher.post("/admin/classes/preview", new Blob(["Caio Reis"]));
  assert.equal(again.rows[0].namesake, "caio");
  await teacher.refused("class_name_taken", "/admin/classes?name=7a", new Blob(["Eva Paz"]));
  await teacher.refused("bad_request", "/admin/classes", list);
  await teacher.post(`${at}/rename`, { name: "7B" });
  await teacher.post(`${at}/members`, { nickname: "professora" });
  await teacher.refused("admin_has_no_card", `${at}/members/professora/card`, {});
  await teacher.get("/admin/classes");

  const { cards } = await teacher.post(`${at}/cards`, { only_missing: true });
  const caio = await anyone.become("/login/card", { code: cards[0].code });
  const dora = await anyone.become("/login/card", { code: cards[1].code });
  assert.equal((await caio.get("/me?password=true")).has_password, false);
  assert.equal((await teacher.get("/me?password=true")).has_password, true);
  const table = await caio.post("/tables", { game: "velha", seats: ["me", "open"], rated: true });
  await dora.post(`/tables/${table.id}/join`);
  for (const n of [0, 1, 2]) {
    await caio.post(`/tables/${table.id}/actions`, { seat: 0, n, action: `${n}` });
    if (n < 2) await dora.post(`/tables/${table.id}/actions`, { seat: 1, n, action: `${n + 3}` });
  }
  for (const { id, steps } of (await caio.get("/lessons")).lessons.slice(0, 1)) {
    for (const step of steps) await solveStep(caio, id, step.id);
  }
  const [winner] = (await teacher.get(at)).members;
  assert.equal(winner.tally.wins, 1);
  assert.deepEqual(winner.lessons_done, [{ id: "velha", game: "velha" }]);
  const csv = await teacher.get(`${at}/progress.csv`);
  assert.match(csv, /Caio Reis,caio,\d{4}-\d\d-\d\d,1,1,0,0,/);
  assert(csv.includes(`,1,1,0,0,${winner.games.velha.rating.value}`));

  await teacher.post(`${at}/members/caio/card`);
  await anyone.refused("bad_card", "/login/card", { code: cards[0].code });
  await teacher.post(`${at}/members/caio/remove`);
  await teacher.post(`${at}/delete`);
  await teacher.refused("not_found", at);
}
