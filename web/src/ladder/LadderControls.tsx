import { useState } from "preact/hooks";
import { request } from "../api/http";
import type { LadderSettings } from "../api/types";
import { useAttempt } from "../api/useAttempt";
import { useFetched } from "../api/useFetched";
import { fetchClasses } from "../classes/requests";
import { type Ruleset, rulesetName } from "../games/rulesets";
import { useLanguage } from "../i18n/language";
import { Confirm } from "../tournament/Confirm";
import { RefusalNote } from "../ui/RefusalNote";
import { LADDER_PATH, ladderPath } from "./paths";

/** For admins. What they change comes back by the page's feed. */
export function LadderControls(props: { ruleset: Ruleset; settings: LadderSettings }) {
  const { ruleset, settings } = props;
  const lang = useLanguage();
  const t = lang.ladder;
  const attempt = useAttempt();
  const [isConfirming, setConfirming] = useState(false);
  const [asked, setAsked] = useState<{ id: string; over: LadderSettings }>();
  const classes = useFetched("classes", fetchClasses).value ?? [];
  const amend = (change: object) => attempt.run(() => request(`/admin${LADDER_PATH}`, change));

  const names = new Map([["", t.wholeClub], ...classes.map(({ id, name }) => [id, name] as const)]);
  if (settings.class) names.set(settings.class.id, settings.class.name ?? t.deletedClass);
  // A choice stays on show until the feed has had time to confirm it.
  const isAwaited = asked?.over === settings && !attempt.refusal;

  return (
    <section class="ladder-card" aria-label={t.controls}>
      <h2>{t.controls}</h2>
      <label class="field">
        <span class="field-label">{t.whoseBots}</span>
        <select
          class="text-input"
          value={isAwaited ? asked.id : (settings.class?.id ?? "")}
          onChange={({ currentTarget: { value } }) => {
            setAsked({ id: value, over: settings });
            amend({ class: value });
          }}
        >
          {[...names].map(([id, name]) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <div class="button-row">
        <button type="button" class="button" onClick={() => amend({ paused: !settings.paused })}>
          {settings.paused ? t.resume : t.pause}
        </button>
        <button type="button" class="button" onClick={() => setConfirming(true)}>
          {t.reset}
        </button>
      </div>
      <p class="ladder-note">{t.controlsNote}</p>
      <RefusalNote refusal={attempt.refusal} />
      {isConfirming && (
        <Confirm
          title={t.reset}
          warning={t.resetWarning(rulesetName(ruleset, lang))}
          onConfirm={() => request(`/admin${ladderPath(ruleset.id)}/reset`, {})}
          onClose={() => setConfirming(false)}
        />
      )}
    </section>
  );
}
