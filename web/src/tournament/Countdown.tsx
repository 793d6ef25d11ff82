import { useMemo } from "preact/hooks";
import type { TournamentState } from "../api/types";
import { faceOf } from "../clock/countdown";
import { useCountdown } from "../clock/useCountdown";
import { durationText, HOUR, MINUTE } from "../clock/wording";
import { useLanguage } from "../i18n/language";
import { startText } from "./wording";

/** The wait for the set start or for the next round, if there is one. The page styles it. */
export function Countdown({ reply, class: style }: { reply: TournamentState; class: string }) {
  const lang = useLanguage();
  const { next_round_ms, tournament } = reply;
  const { status, starts_at } = tournament;
  const arrival = useMemo(() => performance.now(), [reply]);
  const leftMs = useCountdown({ leftMs: next_round_ms ?? 0, from: arrival });

  if (status === "open" && starts_at !== null) {
    if (next_round_ms === null) return <p class="club-note">{lang.event.missedStart}</p>;
    return (
      <p class={style} role="timer">
        {lang.event.startsIn} <b>{faceOf(leftMs).replace(/\.\d$/, "")}</b>{" "}
        <small>{startText(starts_at, lang)}</small>
      </p>
    );
  }
  if (next_round_ms === null) return null;
  const seconds = leftMs / 1000;
  const unit = [HOUR, MINUTE].find((length) => seconds > 2 * length) ?? 1;
  return (
    <p class={style} role="timer">
      {lang.tournament.nextIn(durationText(Math.ceil(seconds / unit) * unit, lang))}
    </p>
  );
}
