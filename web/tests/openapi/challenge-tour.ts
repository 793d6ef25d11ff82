import assert from "node:assert/strict";
import { signUp } from "./account-tours";
import type { Caller } from "./caller";

export async function tourChallenges(anyone: Caller): Promise<void> {
  const [lia, teo] = [await signUp(anyone, "lia"), await signUp(anyone, "teo")];
  const terms = { to: "teo", game: "lig4", clock: { turn: 60 }, starter: "challenger" };
  const send = async () => `/challenges/${(await lia.post("/challenges", terms)).challenge.id}`;
  await lia.refused("bad_request", "/challenges", { ...terms, starter: "me" });

  const first = await send();
  await teo.follow("/me/games/live?challenges=true", async (socket) => {
    assert.equal((await socket.next("challenges")).incoming[0].from, "lia");
    assert((await lia.get("/players/teo")).online);
  });
  const { id } = await teo.post(`${first}/accept`);
  await lia.refused("challenge_over", `${first}/cancel`, {});
  await lia.follow(`/tables/${id}/live?challenges=true`, async (socket) => {
    assert.equal((await socket.next("challenges")).ended[0].table, id);
  });
  await teo.post(`${await send()}/decline`);
  await lia.post(`${await send()}/cancel`);
  assert.equal((await lia.get("/me/challenges")).ended.length, 2);

  await teo.post("/players/lia/block");
  await lia.refused("no_challenges", "/challenges", terms);
  assert.deepEqual(await teo.get("/me/challenges/settings"), { open: true, blocked: ["lia"] });
  await teo.post("/players/lia/unblock");
  await teo.post("/me/challenges/settings", { open: false });
  await lia.refused("no_challenges", "/challenges", terms);
}
