import { personal } from "../state/personal";

/** What a try has come to, in the game's notation. `path` names its challenge, and so its day. */
type Draft = [path: string, words: string[]];

const MOST_KEPT = 4;

const isWords = (saved: unknown) =>
  Array.isArray(saved) && saved.every((word) => typeof word === "string");
const isDrafts = (saved: unknown) =>
  Array.isArray(saved) && saved.every((draft) => isWords(draft?.[1]));

const drafts = personal<Draft[]>("daily", [], isDrafts);

export function draftAt(path: string): string[] {
  return drafts.value.find((draft) => draft[0] === path)?.[1] ?? [];
}

/** Keeps it in this browser, so that a reload loses nothing. */
export function keepDraft(path: string, words: string[]): void {
  const others = drafts.value.filter((draft) => draft[0] !== path);
  drafts.set([[path, words] satisfies Draft, ...others].slice(0, MOST_KEPT));
}
