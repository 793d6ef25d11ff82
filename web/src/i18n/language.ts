import { oneOf, remembered } from "../state/remembered";
import { useStore } from "../state/store";

const LANGUAGES = ["pt-BR", "en"] as const;
export type Language = (typeof LANGUAGES)[number];
export type Translations<T> = Record<Language, T>;

function browserLanguage(): Language {
  const known = navigator.languages.find((tag) => /^(pt|en)\b/i.test(tag));
  return known?.toLowerCase().startsWith("pt") ? "pt-BR" : "en";
}

export const language = remembered<Language>("language", browserLanguage(), oneOf(LANGUAGES));

/** A feature's dictionary. The English entries fix the type that the Portuguese must match. */
export function translations<T>(entries: { en: T; "pt-BR": NoInfer<T> }): Translations<T> {
  return entries;
}

/** The dictionary's entries in the visitor's language. */
export function useStrings<T>(dictionary: Translations<T>): T {
  return dictionary[useStore(language)];
}
