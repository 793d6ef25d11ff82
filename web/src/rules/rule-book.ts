import type { ComponentChild } from "preact";
import type { Language } from "../i18n/language";

export interface RuleWords {
  title: string;
  text: string;
  /** What its picture shows, for those who cannot see it. */
  shows: string;
}

/** A game's rules. Each has words and a picture under one name, in the order of the pictures. */
export interface RuleBook<Name extends string = string> {
  words(language: Language): {
    rules: Record<Name, RuleWords>;
    /** Small print, such as keys and credits. */
    notes: string[];
  };
  pictures: Record<Name, ComponentChild>;
}

/** Checks that no rule lacks its picture, and no picture its rule. */
export function defineRuleBook<Name extends string>(book: RuleBook<Name>): RuleBook {
  return book;
}
