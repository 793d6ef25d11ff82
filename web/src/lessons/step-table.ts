// A step is no stored table, but boards draw tables, so each of its frames is dressed as one.
import type { LessonFrame, LessonStart, Table } from "../api/types";

/** The table at the start of a step. `id` only has to differ from any real table's. */
export function startingTable(id: string, game: string, start: LessonStart): Table {
  const { frame, seat } = start;
  return {
    id,
    game,
    options: start.options,
    rated: false,
    status: "playing",
    revision: 0,
    seats: Array.from({ length: start.seats }, () => ({ kind: "person", name: "" })),
    to_act: frame.to_act,
    mine: [{ seat, n: 0, legal: frame.legal, may_offer: [] }],
    log: [],
    log_seats: [],
    opening: "position",
    opening_length: 0,
    start: "",
    view: frame.view,
    outcome: null,
    ending: null,
    seed: null,
    clock: null,
    time: null,
    listed: false,
    spectators: false,
    invite_only: false,
    host: null,
    chat: { on: false, may_read: false, may_write: false, may_switch: false },
    offers: [],
    notice: null,
    rematch: null,
    tournament: null,
    imported: false,
    stand_ins: [],
    may_stop: false,
    stopped: false,
  };
}

/** The table that `frame` leads to. */
export function tableAfter(before: Table, frame: LessonFrame): Table {
  const { last, outcome } = frame;
  return {
    ...before,
    status: outcome ? "over" : "playing",
    revision: before.revision + 1,
    to_act: frame.to_act,
    mine: before.mine.map((mine) => ({ ...mine, legal: frame.legal })),
    log: last ? [...before.log, last.action] : before.log,
    log_seats: last ? [...before.log_seats, last.seat] : before.log_seats,
    view: frame.view,
    outcome,
    ending: outcome ? "rules" : null,
  };
}

/** The same table, with nothing for the learner to do and nobody to wait for. */
export function locked(table: Table): Table {
  return { ...table, to_act: [], mine: table.mine.map((mine) => ({ ...mine, legal: [] })) };
}
