// All that the home page's download knows of challenges and notifications.
import { sessionNumber } from "../api/identity";
import type { ChallengesMessage } from "../api/types";
import { Part } from "../parts/part";
import { remembered } from "../state/remembered";
import { Store, useStore } from "../state/store";

/** Null until a socket has told this visitor's. */
export const myChallenges = new Store<ChallengesMessage | null>(null);

export const wantsNotifications = remembered("notify", false, (saved) => saved === true);

const part = new Part("CallsPart", () => import("./CallsPart"));

sessionNumber.subscribe(() => myChallenges.set(null));

/** Passes over any other message. */
export function takeChallenges(message: { type: string }): void {
  if (message.type === "challenges") myChallenges.set(message as ChallengesMessage);
}

/** The banner and the notifications, which are downloaded once there is a use for them. */
export function Calls() {
  const lists = useStore(myChallenges);
  const module = useStore(part.module);
  const hasAny = lists?.incoming[0] ?? lists?.outgoing[0] ?? lists?.ended[0];
  if (useStore(wantsNotifications) || hasAny) part.load();
  return module && <module.CallsPart />;
}
