import type { Table } from "../api/types";
import type { Language } from "../i18n/language";
import { games } from ".";
import type { Cover } from "./game";

export type Options = Table["options"];

/** One way to play a game: by its classic rules, or by one of its variants. */
export interface Ruleset {
  /** The game's id for the classic rules. */
  id: string;
  game: Cover;
  /** What a table must ask for. */
  options: Options;
}

function classicOf(game: Cover): Ruleset {
  return { id: game.id, game, options: {} };
}

function variantsOf(game: Cover): Ruleset[] {
  return Object.entries(game.rulesets ?? {}).map(([id, options]) => ({ id, game, options }));
}

/** The classic rules come first. */
export function rulesetsOf(game: Cover): Ruleset[] {
  return [classicOf(game), ...variantsOf(game)];
}

export function findRuleset(id: string): Ruleset | undefined {
  return games.flatMap(rulesetsOf).find((ruleset) => ruleset.id === id);
}

/** The one that a table with `options` plays by. */
export function rulesetFor(game: Cover, options: Options): Ruleset {
  const isAsked = (variant: Ruleset) =>
    Object.entries(variant.options).every(([option, value]) => options[option] === value);
  return variantsOf(game).find(isAsked) ?? classicOf(game);
}

/** Such as "Expedition", or "Classic rules". */
export function rulesetLabel({ game, options }: Ruleset, language: Language): string {
  const [option = "", value = ""] = Object.entries(options)[0] ?? [];
  return game.strings(language).options?.[option]?.values[value] ?? language.rulesets.classic;
}

/** The game's name, with a variant's after it. */
export function rulesetName(ruleset: Ruleset, language: Language): string {
  const { name } = ruleset.game.strings(language);
  return ruleset.id === ruleset.game.id ? name : `${name} · ${rulesetLabel(ruleset, language)}`;
}
