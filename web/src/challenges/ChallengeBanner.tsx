import "../summons/summons.css";
import "./banner.css";
import { useEffect } from "preact/hooks";
import { useRefusalText } from "../api/refusals";
import type { Challenge } from "../api/types";
import { useAttempt } from "../api/useAttempt";
import { currentPath, urgentTitle } from "../app/navigation";
import * as pages from "../app/pages";
import { findGame } from "../games";
import { useLanguage } from "../i18n/language";
import { myGames } from "../lobby/feeds";
import { tablePath } from "../lobby/paths";
import { melody, ring } from "../sound";
import { useStore } from "../state/store";
import { summon } from "../summons/summons";
import { Icon } from "../ui/Icon";
import { accept, ChallengeDetails } from "./ChallengeDetails";
import { myChallenges } from "./news";
import { dropChallenge } from "./requests";
import { dismiss, dismissed, newsKey, openedChallenge, sentFrom } from "./state";
import { headlineOf, termsLine } from "./wording";

const KNOCK = melody([520, 780], 140, { wave: "triangle", ms: 200 });

/** One challenge at a time: those to answer, then bad news, then those that the visitor awaits. */
export function ChallengeBanner() {
  const { incoming = [], outgoing = [], ended = [] } = useStore(myChallenges) ?? {};
  const hidden = useStore(dismissed);
  const openedId = useStore(openedChallenge);
  const unplayed = ended.filter(({ table }) => !table);
  const shown = [...incoming, ...unplayed, ...outgoing].find(
    (each) => !hidden.includes(newsKey(each)),
  );
  const opened = [...incoming, ...outgoing].find(({ id }) => id === openedId);

  // From any other page, the summons calls the challenger.
  useEffect(() => {
    for (const { id, table } of ended) {
      if (table && sentFrom.get(id) === currentPath.value) summon(table);
    }
  }, [ended]);

  return (
    <>
      {shown && (
        <Banner key={newsKey(shown)} challenge={shown} isIncoming={incoming.includes(shown)} />
      )}
      {opened && (
        <ChallengeDetails
          challenge={opened}
          isIncoming={incoming.includes(opened)}
          onClose={() => openedChallenge.set(null)}
        />
      )}
    </>
  );
}

function Banner({ challenge, isIncoming }: { challenge: Challenge; isIncoming: boolean }) {
  const lang = useLanguage();
  const t = lang.challenges;
  const path = useStore(currentPath);
  const isPlaying = useStore(myGames).some(({ id }) => tablePath(id) === path);
  const attempt = useAttempt();
  const trouble = useRefusalText(attempt.refusal);
  const isPending = challenge.status === "pending";
  const headline = headlineOf(challenge, isIncoming, lang);

  useEffect(() => {
    if (!isPending) return;
    // The clock starts with the answer, so the game is fetched before it.
    pages.table.load();
    findGame(challenge.game)?.part.load();
    if (isIncoming && !isPlaying) ring(KNOCK);
  }, []);
  useEffect(() => {
    if (!isIncoming || urgentTitle.value) return;
    urgentTitle.set(headline);
    return () => urgentTitle.value === headline && urgentTitle.set("");
  }, [headline]);

  return (
    <div class="summons challenge-banner" role="alert" data-over-header={isPlaying}>
      <Icon name="swords" />
      <p>
        <span>{headline}</span> <small>{trouble || termsLine(challenge, lang)}</small>
      </p>
      {isPending && (
        <button
          type="button"
          class={isIncoming ? "button primary" : "button"}
          aria-busy={attempt.busy}
          onClick={() =>
            attempt.run(() => (isIncoming ? accept(challenge) : dropChallenge(challenge, "cancel")))
          }
        >
          {isIncoming ? t.accept : t.cancel}
        </button>
      )}
      {isIncoming && (
        <button
          type="button"
          class="button quiet"
          aria-haspopup="dialog"
          aria-label={t.details}
          title={t.details}
          onClick={() => openedChallenge.set(challenge.id)}
        >
          <Icon name="more" />
        </button>
      )}
      <button
        type="button"
        class="button quiet"
        aria-label={isIncoming ? t.decline : lang.summons.dismiss}
        title={isIncoming ? t.decline : lang.summons.dismiss}
        onClick={() =>
          isIncoming ? attempt.run(() => dropChallenge(challenge, "decline")) : dismiss(challenge)
        }
      >
        <Icon name="close" />
      </button>
    </div>
  );
}
