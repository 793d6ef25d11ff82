import type { Table } from "../api/types";
import type { Cover, Game } from "../games/game";
import type { Language } from "../i18n/language";
import { offerNews, offerStanding } from "./offers";
import type { Frame } from "./session/playback";

const LONGEST_SHOWN_NAME = 16;

export interface Status {
  tone: "neutral" | "turn" | "result";
  headline: string;
  detail: string;
}

/** The visitor's seat, when they have exactly one. */
export function ownSeat(table: Table): number | undefined {
  return table.mine.length === 1 ? table.mine[0]?.seat : undefined;
}

/** What to call each seat's player. */
export function seatNames(game: Cover, table: Table, language: Language): string[] {
  const t = language.table;
  return table.seats.map(({ kind, name, level }, seat) => {
    if (kind === "open") return t.openSeat;
    const known = name || game.strings(language).defaultNames?.[seat];
    if (known) return known;
    if (kind === "bot") return language.lobby.bot(level ?? 0);
    return seat === ownSeat(table) ? t.you : t.player(seat + 1);
  });
}

/**
 * Whose turn it is, or how the game ended. The result waits for the last move to settle.
 * `replayed` is the step of a finished game that is on show, if one is.
 */
export function statusOf(game: Game, frame: Frame, language: Language, replayed?: Table): Status {
  const { table, hold, settled } = frame;
  const t = language.table;
  const names = seatNames(game, table, language).map(shortened);
  const offer = offerNews(frame, names, language) || offerStanding(table, names, language);
  const notice = game.notice?.(replayed ?? table, language) ?? "";
  if (table.status === "waiting") return { tone: "neutral", headline: t.waiting, detail: "" };
  // During a long animation even the next turn would give away that the game goes on.
  if (hold === "until-settled" && !settled) {
    return { tone: "neutral", headline: game.interlude?.(table, language) ?? "", detail: "" };
  }
  if (table.status === "over") {
    if (!settled) return { tone: "neutral", headline: "", detail: "" };
    const headline = resultOf(game, table, language);
    return { tone: "result", headline, detail: notice || offer || endingOf(game, table, language) };
  }
  const acting = table.mine.filter(({ seat }) => table.to_act.includes(seat));
  const isOwnTurn = acting.length > 0 && table.mine.length === 1;
  const { yourTurn, turnOf } = game.strings(language).simultaneous ?? t;
  const movers = listOf(table.to_act, game, table, language);
  return {
    tone: acting.length > 0 ? "turn" : "neutral",
    headline: isOwnTurn ? yourTurn : turnOf(movers, table.to_act.length),
    detail: [notice || standInsOf(game, table, language) || timeOutOf(game, table, language), offer]
      .filter(Boolean)
      .join(" "),
  };
}

function standInsOf(game: Game, table: Table, language: Language): string {
  if (table.stand_ins.length === 0) return "";
  return language.presence.standIn(listOf(table.stand_ins, game, table, language));
}

/** Tells of a turn that the clock ended, the visitor's own before any other. */
function timeOutOf(game: Game, table: Table, language: Language): string {
  const expired = table.time?.expired ?? [];
  const own = ownSeat(table);
  const seat = own !== undefined && expired.includes(own) ? own : expired[0];
  if (seat === undefined) return "";
  return game.outOfTime?.(listOf([seat], game, table, language), language) ?? "";
}

function resultOf(game: Game, table: Table, language: Language): string {
  const t = language.table;
  const winners = table.outcome?.winners ?? [];
  if (table.stopped) return language.moderation.stopped;
  if (table.ending === "cancelled") return t.cancelled;
  const isDraw = table.seats.length === 2 && table.ending !== "no_show";
  if (winners.length === 0) return isDraw ? t.draw : t.noWinner;
  if (winners.includes(ownSeat(table) ?? -1)) return t.youWon;
  if (winners.length > 1) return t.sharedWin(winners.length);
  return t.won(listOf(winners, game, table, language));
}

function endingOf(game: Game, table: Table, language: Language): string {
  const t = language.table;
  if (table.ending !== "rules" || !game.score) return t.endings[table.ending ?? "rules"];
  const scores = table.seats.map((_, seat) => game.score?.(table.view, seat));
  return t.finalScore(scores.join(" × "));
}

function listOf(seats: number[], game: Game, table: Table, language: Language): string {
  const names = seatNames(game, table, language);
  return new Intl.ListFormat(language.tag).format(
    seats.map((seat) => shortened(names[seat] ?? "")),
  );
}

/** A name that leaves room for the rest of a sentence on a phone. */
export function shortened(name: string): string {
  const letters = [...name];
  if (letters.length <= LONGEST_SHOWN_NAME) return name;
  const start = letters.slice(0, LONGEST_SHOWN_NAME - 1).join("");
  return `${start.replace(/ \S{0,3}$/, "")}…`;
}
