import type { Challenge } from "../api/types";
import { personal } from "../state/personal";
import { Store } from "../state/store";

/** More than the server ever lists at once. */
const MOST_REMEMBERED = 60;

/** The id of the challenge whose dialog is open. */
export const openedChallenge = new Store<string | null>(null);

/** By id, the page on which this tab sent each challenge. From there it goes to the game unasked. */
export const sentFrom = new Map<string, string>();

/** What the banner is to say no more. The answer to a challenge is news again. */
export const dismissed = personal<string[]>("challenges.dismissed", [], Array.isArray);

export function newsKey({ id, status }: Challenge): string {
  return `${id} ${status}`;
}

export function dismiss(challenge: Challenge): void {
  dismissed.set([...dismissed.value, newsKey(challenge)].slice(-MOST_REMEMBERED));
}
