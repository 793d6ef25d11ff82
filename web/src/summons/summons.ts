import { navigate } from "../app/navigation";
import { gamesNews } from "../lobby/feeds";
import { tablePath } from "../lobby/paths";
import { Store } from "../state/store";

/** The running games that the visitor has been to, or chosen not to go to, on this visit. */
export const answered = new Store<ReadonlySet<string>>(new Set());

/** The games that began while this page was open, as opposed to those that it found running. */
export const startedOnThisVisit = new Store<ReadonlySet<string>>(new Set());

let running: ReadonlySet<string> | null = null;

gamesNews.subscribe((games) => {
  const before = running;
  running =
    games && new Set(games.filter(({ status }) => status === "playing").map(({ id }) => id));
  const fresh = before && running ? [...running].filter((id) => !before.has(id)) : [];
  if (fresh.length > 0) startedOnThisVisit.set(new Set([...startedOnThisVisit.value, ...fresh]));
});

export function markAnswered(table: string): void {
  if (!answered.value.has(table)) answered.set(new Set([...answered.value, table]));
}

/** Takes the visitor to their game only once, so that they can look at the standings during it. */
export function summon(table: string): void {
  if (answered.value.has(table)) return;
  markAnswered(table);
  navigate(tablePath(table));
}
