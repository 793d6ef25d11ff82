import { personal } from "../state/personal";
import { oneOf } from "../state/remembered";

const MOST_REMEMBERED = 200;

/** Hides what everyone else says, at every table. */
export const chatMuted = personal<boolean>("chat.muted", false, oneOf([true, false]));
export const mutedAuthors = personal<string[]>("chat.authors", [], Array.isArray);
/** For recent tables, the number of the last line that was on show. */
export const readMarks = personal<[table: string, line: number][]>(
  "chat.read",
  [],
  (saved) => Array.isArray(saved) && saved.every(Array.isArray),
);

export function muteAuthor(author: string): void {
  mutedAuthors.set([...mutedAuthors.value, author].slice(-MOST_REMEMBERED));
}

export function unmuteAuthors(authors: string[]): void {
  mutedAuthors.set(mutedAuthors.value.filter((author) => !authors.includes(author)));
}

export function markRead(table: string, line: number): void {
  const others = readMarks.value.filter(([id]) => id !== table).slice(1 - MOST_REMEMBERED);
  readMarks.set([...others, [table, line]]);
}
