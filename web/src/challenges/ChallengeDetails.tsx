import "./banner.css";
import { Fragment } from "preact";
import type { Challenge } from "../api/types";
import { useAttempt } from "../api/useAttempt";
import { navigate } from "../app/navigation";
import { clockDescription } from "../clock/wording";
import { findGame } from "../games";
import { type Language, useLanguage } from "../i18n/language";
import { tablePath } from "../lobby/paths";
import { markAnswered } from "../summons/summons";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { RefusalNote } from "../ui/RefusalNote";
import { acceptChallenge, dropChallenge, setBlocked } from "./requests";
import { dismiss } from "./state";
import { headlineOf } from "./wording";

/** Starts the game and goes to it. */
export async function accept(challenge: Challenge): Promise<void> {
  const { id } = await acceptChallenge(challenge);
  markAnswered(id);
  navigate(tablePath(id));
}

function termsOf(challenge: Challenge, lang: Language): [string, string][] {
  const { setup, challenges: t } = lang;
  const words = findGame(challenge.game)?.strings(lang);
  const options = Object.entries(words?.options ?? {}).flatMap(
    ([option, { label, values }]): [string, string][] => {
      const value = values[challenge.options[option] ?? ""];
      return value ? [[label, value]] : [];
    },
  );
  if (challenge.opening === "random") options.push([lang.lobby.openings.random, t.yes]);
  const { from, to, starter, listed, spectators } = challenge;
  const starters = { challenger: from, challenged: to, random: setup.starters.random };
  const access = spectators ? "unlisted" : "closed";
  return [
    [lang.lobby.game, words?.name ?? challenge.game],
    ...options,
    [t.clock, clockDescription(challenge.clock, lang)],
    [setup.rated, challenge.rated ? t.yes : t.no],
    [words?.simultaneous ? (words.sides[0] ?? "") : setup.whoStarts, starters[starter]],
    [setup.access, setup.accesses[listed ? "listed" : access]],
    [setup.chat, challenge.chat ? t.yes : t.no],
  ];
}

interface DetailsProps {
  challenge: Challenge;
  isIncoming: boolean;
  onClose(): void;
}

/** All the terms of a pending challenge, and all that can be done with it. */
export function ChallengeDetails({ challenge, isIncoming, onClose }: DetailsProps) {
  const lang = useLanguage();
  const t = lang.challenges;
  const attempt = useAttempt();
  const doing = (work: () => Promise<unknown>) => () => attempt.run(() => work().then(onClose));

  return (
    <Dialog title={headlineOf(challenge, isIncoming, lang)} onClose={onClose}>
      <dl class="challenge-terms">
        {termsOf(challenge, lang).map(([name, value]) => (
          <Fragment key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </Fragment>
        ))}
      </dl>
      {isIncoming && challenge.from_bot_account && <p>{t.fromBot(challenge.from)}</p>}
      <RefusalNote refusal={attempt.refusal} />
      <div class="button-row" aria-busy={attempt.busy}>
        <button
          type="button"
          class="button"
          onClick={doing(() => dropChallenge(challenge, isIncoming ? "decline" : "cancel"))}
        >
          {isIncoming ? t.decline : t.cancel}
        </button>
        {isIncoming && (
          <button type="button" class="button primary" onClick={doing(() => accept(challenge))}>
            {t.accept}
          </button>
        )}
      </div>
      {isIncoming && (
        <div class="button-row challenge-lesser">
          <button
            type="button"
            class="button quiet"
            onClick={doing(() => setBlocked(challenge.from, true))}
          >
            <Icon name="ban" />
            {t.block}
          </button>
          <button
            type="button"
            class="button quiet"
            onClick={doing(async () => dismiss(challenge))}
          >
            <Icon name="clock" />
            {t.later}
          </button>
        </div>
      )}
    </Dialog>
  );
}
