import type { ComponentChild, ComponentType } from "preact";
import type { NumberedAction, Table } from "../api/types";
import type { GridLook } from "../grid/GridBoard";
import type { GridView } from "../grid/view";
import type { Language } from "../i18n/language";
import type { Part } from "../parts/part";
import type { RuleBook } from "../rules/rule-book";

/** The text that the shared pages need from every game. */
export interface GameStrings {
  name: string;
  tagline: string;
  /** The name of each seat's side, in turn order. */
  sides: string[];
  /** Labels for the table options that forms offer, with the default value first. */
  options?: Record<string, { label: string; values: Record<string, string> }>;
  /** What to call each seat's player when they give no name. */
  defaultNames?: string[];
  /** Where all seats act at once, these replace the words about taking turns. */
  simultaneous?: {
    sharedScreen: string;
    yourTurn: string;
    turnOf(names: string, count: number): string;
  };
}

/** One step of the presentation: the table on show, and the one shown before it. */
export interface Step<View = unknown> {
  table: Table<View>;
  previous: Table<View> | null;
}

/** Milliseconds, or `until-settled` to wait for the board's `onSettled` or a skip. */
export type Hold = number | "until-settled";

export interface BoardProps<View = unknown> extends Step<View> {
  /** What to call each seat's player. */
  names: string[];
  /** This browser's actions that `table` does not show yet, oldest first. */
  pending: NumberedAction[];
  /** A seat's clock, for a `full` stage to place; it draws nothing where there is none. */
  clockOf(seat: number): ComponentChild;
  /** Says whether a seat's person is connected, in the corner of a positioned box. */
  presenceOf(seat: number): ComponentChild;
  /** Leaves the table, asking first if that would leave a game unfinished. */
  exit(): void;
  /** True in a lesson or a daily challenge, with no match to leave, finish or set up again. */
  isLesson?: boolean;
  /** True where a lesson says what to do, which the board's own hints would contradict. */
  isCoached?: boolean;
  /** Queues an action. Seats queue independently; a refusal drops the rest of that seat's queue. */
  act(seat: number, action: string): void;
  /** False while this step's hold lasts. Once true, draw the final position. */
  settled: boolean;
  /** True while a replay is paused: what an `until-settled` hold shows must stand still. */
  paused: boolean;
  /** Ends this step's hold. */
  onSettled(): void;
  /** Cuts short timed holds, so that input about to arrive meets the newest table. */
  catchUp(): void;
}

/** What shows of a game in a list. Every visitor downloads it, so it must be small. */
export interface Cover {
  /** The server's id for the game. */
  id: string;
  /** Its place on the home page, lowest first. */
  order: number;
  strings(language: Language): GameStrings;
  /** A decorative SVG with a 4:3 view box. */
  Picture: ComponentType;
  /** A decorative square SVG. */
  SideIcon: ComponentType<{ seat: number }>;
  /** How its grid is drawn; the analysis board offers the games that have one. */
  look?: GridLook;
  /** As `/games` says too. With it here, a form need not wait and then grow under a finger. */
  hasRandomOpenings?: boolean;
  /** The options of each variant, by the server's id for it, which its lesson and rules share. */
  rulesets?: Record<string, Table["options"]>;
  /** Whether it has a daily challenge, and so an entry in each language's `daily.words`. */
  hasDaily?: boolean;
  /** A section of the home page, below the games. */
  HomeExtra?: ComponentType;
  /** The rest, which is downloaded when it is needed. */
  part: Part<{ game: Game }>;
}

/** All that the client knows about a game. */
export interface Game<View = unknown> extends Cover {
  /** Its rules with their pictures, which are downloaded when they are opened. */
  rules: Part<{ book: RuleBook }>;
  /** Fills a box of fixed size, which it may measure in `cqw` and `cqh`. */
  Board: ComponentType<BoardProps<View>>;
  /** Takes the place of `Board` in a daily challenge that is no ordinary game. */
  DailyBoard?: ComponentType<BoardProps<View>>;
  /** `framed` adds player bars and the move list; `full` leaves the whole stage to the board. */
  stage: "framed" | "full";
  /** What resigning does, in a game where it is more than a loss. */
  resignWarning?(language: Language): string;
  /** What became of a player whose time ran out, in a game where it is not a loss. */
  outOfTime?(name: string, language: Language): string;
  /** Shown at the foot of the set-up dialog, such as credits. */
  SetupExtra?: ComponentType;
  /** Takes the place of the set-up dialog's fields, and creates the table itself. */
  SetupForm?: ComponentType;
  /** The game as this table's options present it. Equal options must give the same object. */
  variant?(table: Pick<Table, "options">): Game;
  /** How long this step holds back the next table and the result. */
  hold(step: Step<View>): Hold;
  /** What just happened, for screen readers; empty for nothing. */
  narrate?(step: Step<View>, language: Language): string;
  /** A line shown under the turn, and also read out; empty for none. */
  notice?(table: Table<View>, language: Language): string;
  /** The headline while an `until-settled` hold lasts. It must not give the result away. */
  interlude?(table: Table<View>, language: Language): string;
  /** Names the cells in a picture of the board, where the artwork does not. */
  Coordinates?: ComponentType<{ view: GridView }>;
  /** The figure in a seat's player bar. */
  score?(view: View, seat: number): number;
  /** The turns that seats had to let go, each after so many actions. The log has none of them. */
  passes?(view: View): { after: number; seat: number }[];
  /** An action as the move list shows it; by default, its notation. */
  moveLabel?(action: string, language: Language): string;
  /** Takes the place of `moveLabel` where an action alone says too little: a label an action. */
  logLabels?(table: Table<View>, language: Language): string[];
}

/** Erases the view's type: a game is only ever handed tables of its own id. */
export function defineGame<View>(game: Game<View>): Game {
  return game as unknown as Game;
}
