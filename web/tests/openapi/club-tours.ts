import assert from "node:assert/strict";
import type { Caller } from "./caller";

export async function tourLobby(anyone: Caller): Promise<void> {
  const [ana, bia] = [await anyone.become("/guests"), await anyone.become("/guests")];
  await ana.post("/tables", { game: "velha", seats: ["me", "open"], listed: true });
  await ana.post("/tables", { game: "velha", seats: ["me", "bot:0"], listed: true });
  const terms = { game: "lig4", options: {}, clock: { turn: 60 }, rated: false, name: "Ana" };
  const { id } = await ana.post("/seeks", terms);
  await anyone.follow("/lobby/live", async (socket) => {
    while ((await socket.next("lobby")).lobby.seeks.length === 0);
  });
  const { open, running } = await anyone.get("/lobby");
  assert(open.length > 0 && running.length > 0);

  await bia.post("/seeks", terms);
  assert((await ana.post(`/seeks/${id}/wait`)).table);
  await ana.post(`/seeks/${id}/cancel`);
  await ana.refused("players_only", "/seeks", { ...terms, rated: true });
  assert((await ana.get("/me/games?wait=1")).games[0].my_turn);
  await ana.follow("/me/games/live", (socket) => socket.next("games"));
}

export async function tourTournament(anyone: Caller): Promise<void> {
  const host = await anyone.become("/guests", { name: "Ana" });
  const [bia, caio] = [await anyone.become("/guests"), await anyone.become("/guests")];
  const terms = { game: "velha", format: "swiss", name: "Copa", rounds: 2, no_show: 60, pause: 5 };
  const path = `/tournaments/${(await host.post("/tournaments", terms)).tournament.id}`;
  await host.refused("too_few_entrants", `${path}/start`, {});
  await host.post(`${path}/join`);
  await bia.post(`${path}/join`, { name: "Bia" });
  const { you } = await caio.post(`${path}/join`, { name: "Caio" });
  await host.post(`${path}/remove`, { entrant: you.entrant });
  await caio.refused("removed_by_host", `${path}/join`, {});
  await bia.refused("not_host", `${path}/bots`, { level: 0 });
  await host.post(`${path}/bots`, { level: 0 });
  await host.get(`${path}/invite`);

  await host.post(`${path}/start`);

  await bia.follow(`${path}/live`, (socket) => socket.next("tournament"));
  await anyone.get(`${path}/rounds/1`);
  await host.get("/tournaments");
  await anyone.get("/lobby");
  await anyone.follow(`${path}/live?changes=true`, async (socket) => {
    await socket.next("tournament");
    await bia.post(`${path}/withdraw`);
    await socket.next("tournament_changes");
  });
  await host.post(`${path}/end`);
  await anyone.get(path);
  await anyone.get(`${path}/standings.csv`);
  await anyone.get(`${path}/games.csv`);

  const dropped = `/tournaments/${(await host.post("/tournaments", terms)).tournament.id}`;
  await host.post(`${dropped}/end`);
  await bia.refused("entries_closed", `${dropped}/join`, {});

  const event = { ...terms, rated: true, invite_only: true, starts_at: Date.now() + 3_600_000 };
  const closed = `/tournaments/${(await host.post("/tournaments", event)).tournament.id}`;
  await host.post(`${closed}/invite`);
  await host.refused("not_allowed", `${path}/invite`, {});
  await bia.refused("players_only", `${closed}/join`, {});
  await host.refused("bad_start_time", "/tournaments", { ...terms, starts_at: 1 });
}

export async function tourAnalysis(anyone: Caller): Promise<void> {
  const line = { game: "velha", start: "", log: ["0", "1", "4", "8", "6", "3", "2"] };
  await anyone.post("/analysis/read", { game: "reversi", text: "f5d6c3" });
  await anyone.post("/analysis/line", line);
  await anyone.post("/analysis/line", {
    game: "lig4",
    ending: "timeout",
    outcome: { winners: [1] },
  });
  await anyone.post("/analysis/export", { ...line, names: ["Ana", "Bia"], shown: 2 });
  await anyone.post("/analysis/scores", { game: "velha", log: ["0", "1"], deep: true });
  await anyone.post("/analysis/scores", { game: "reversi" });
  while (!(await anyone.post("/analysis/review", line)).complete);
  await anyone.refused("bad_notation", "/analysis/read", { game: "reversi", text: "f5a1" });
  await anyone.refused("bad_notation", "/analysis/line", { game: "lig4", log: ["x"] });
  await anyone.refused("no_engine", "/analysis/line", { game: "war" });

  const faulted = { game: "velha", log: ["0", "1"] };
  await anyone.post("/analysis/best-line", faulted);
  for (const action of ["1", "2", undefined]) {
    await anyone.post("/analysis/retry", { ...faulted, action });
  }
  await anyone.refused("illegal_action", "/analysis/retry", { ...faulted, action: "0" });
  const arranged = { game: "velha", cells: [0, ...Array(8).fill(null)] };
  await anyone.post("/analysis/arrange", { ...arranged, mover: 1 });
  await anyone.refused("bad_notation", "/analysis/arrange", { ...arranged, mover: 0 });

  const guest = await anyone.become("/guests");
  const { id } = await guest.post("/tables", { game: "velha", seats: ["me", "me"] });
  await guest.post(`/tables/${id}/hint`, { seat: 0 });
  await guest.refused("not_your_turn", `/tables/${id}/hint`, { seat: 1 });
}
