import { useLanguage } from "../i18n/language";
import { Icon, type IconName } from "../ui/Icon";
import { goTo, lineAhead, type Study, switchBranch } from "./study";
import { useStudyKeys } from "./useStudyKeys";

/** On the board the arrows move the focus, so each step has a letter too. */
const STEPS = [
  { name: "first", icon: "first", keys: ["Home", "0"], by: -Infinity },
  { name: "previous", icon: "previous", keys: ["ArrowLeft", "j"], by: -1 },
  { name: "next", icon: "next", keys: ["ArrowRight", "k"], by: 1 },
  { name: "last", icon: "skip", keys: ["End", "$"], by: Infinity },
] as const satisfies { name: string; icon: IconName; keys: string[]; by: number }[];

/** Moves back and forth along the current line, by button or by key, and between branches by key. */
export function Stepper({ study, onChange }: { study: Study; onChange(study: Study): void }) {
  const t = useLanguage().study;
  const line = lineAhead(study);
  const step = (by: number) => goTo(study, study.at + by, line);

  useStudyKeys((key) => {
    if (key === "ArrowUp") return switchBranch(study, -1);
    if (key === "ArrowDown" || key === "v") return switchBranch(study, 1);
    const chosen = STEPS.find(({ keys }) => keys.some((each) => each === key));
    return chosen && step(chosen.by);
  }, onChange);

  return (
    <fieldset class="study-steps button-row" aria-label={t.steps}>
      {STEPS.map(({ name, icon, keys, by }) => (
        <button
          key={name}
          type="button"
          class="button"
          aria-label={t[name]}
          aria-keyshortcuts={keys.join(" ")}
          aria-disabled={study.at === (by < 0 ? 0 : line.log.length)}
          title={`${t[name]} (${keys[1]})`}
          onClick={() => onChange(step(by))}
        >
          <Icon name={icon} />
        </button>
      ))}
    </fieldset>
  );
}
