// Which language the visitor reads, and its download.
import { oneOf, remembered } from "../state/remembered";
import { Store, useStore } from "../state/store";
import type { Strings } from "./en";
import names from "./languages.json";

export type LanguageTag = keyof typeof names;
/** All that the pages say in one language, and the tag that `Intl` knows it by. */
export type Language = Strings & { tag: LanguageTag };

/** How much of a language a file has: only its `home` sections, or all of them. */
type Extent = "home" | "whole";

/** Each file's address, which the build supplies. */
declare const LANGUAGE_FILES: Record<LanguageTag, Record<Extent, string>>;

const TAGS = Object.keys(names) as LanguageTag[];
export const languages = TAGS.map((tag) => ({ tag, name: names[tag] }));

/** The first of the browser's languages that we have, in its own region's form or another's. */
function browserLanguage(): LanguageTag {
  const baseOf = (tag: string) => tag.toLowerCase().split("-")[0];
  const matches = navigator.languages.flatMap((wanted) => [
    ...TAGS.filter((tag) => tag.toLowerCase() === wanted.toLowerCase()),
    ...TAGS.filter((tag) => baseOf(tag) === baseOf(wanted)),
  ]);
  return matches[0] ?? "en";
}

const chosen = remembered<LanguageTag>("language", browserLanguage(), oneOf(TAGS));
const failures = new Map<LanguageTag, number>();
let neededExtent: Extent = "home";
let shownExtent: Extent = "home";

/** Null until the first language has arrived. */
export const shownLanguage = new Store<Language | null>(null);
/** The download that the visitor is waiting for, or that has let them down. */
export const download = new Store<{ tag: LanguageTag; hasFailed: boolean } | null>(null);

/** Gives as much of the language as is needed by the time that it arrives. */
async function fetchStrings(tag: LanguageTag): Promise<Strings | null> {
  const failed = failures.get(tag) ?? 0;
  const extent = neededExtent;
  try {
    // A browser remembers a failed import, so another try needs another address.
    const file = await import(LANGUAGE_FILES[tag][extent] + (failed ? `?retry=${failed}` : ""));
    return extent === neededExtent ? file.default : fetchStrings(tag);
  } catch {
    failures.set(tag, failed + 1);
    return null;
  }
}

function adopt(tag: LanguageTag, strings: Strings): void {
  document.documentElement.lang = tag;
  shownExtent = neededExtent;
  shownLanguage.set({ ...strings, tag });
}

/** Says whether the language came on show: it does not if it fails or a later one overtakes it. */
async function show(tag: LanguageTag): Promise<boolean> {
  const mine = { tag, hasFailed: false };
  download.set(mine);
  const strings = await fetchStrings(tag);
  if (download.value !== mine) return false;
  download.set(strings ? null : { tag, hasFailed: true });
  if (strings) adopt(tag, strings);
  return strings !== null;
}

/** Fetches the language that the visitor once chose, or else their browser's. */
export function openLanguage(): void {
  show(chosen.value);
}

/** Once this resolves, whatever language is on show has all its sections. It may be tried again. */
export async function completeLanguage(): Promise<void> {
  neededExtent = "whole";
  const shown = shownLanguage.value;
  if (!shown || shownExtent === "whole") return;
  const strings = await fetchStrings(shown.tag);
  if (shownLanguage.value !== shown) return;
  if (!strings) throw new Error(`the rest of ${shown.tag} could not be downloaded`);
  adopt(shown.tag, strings);
}

/** The choice is kept for later visits once it is on show. */
export async function chooseLanguage(tag: LanguageTag): Promise<void> {
  if (await show(tag)) chosen.set(tag);
}

/** The language on show, for components inside `LanguageGate`. */
export function useLanguage(): Language {
  return useStore(shownLanguage) as Language;
}
