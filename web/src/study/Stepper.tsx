import { useLayoutEffect } from "preact/hooks";
import { useLanguage } from "../i18n/language";
import { Icon, type IconName } from "../ui/Icon";
import { currentLine, goTo, type Study } from "./study";

/** On the board the arrows move the focus, so each step has a letter too. */
const STEPS = [
  { name: "first", icon: "first", keys: ["Home", "0"], by: -Infinity },
  { name: "previous", icon: "previous", keys: ["ArrowLeft", "j"], by: -1 },
  { name: "next", icon: "next", keys: ["ArrowRight", "k"], by: 1 },
  { name: "last", icon: "skip", keys: ["End", "$"], by: Infinity },
] as const satisfies { name: string; icon: IconName; keys: string[]; by: number }[];

function isMeantForSomethingElse(event: KeyboardEvent): boolean {
  const isInField = event.target instanceof Element && event.target.closest("input, dialog");
  return event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || !!isInField;
}

/** Moves back and forth along the current line, by button or by key. */
export function Stepper({ study, onChange }: { study: Study; onChange(study: Study): void }) {
  const t = useLanguage().study;
  const step = (by: number) => onChange(goTo(study, study.at + by));

  useLayoutEffect(() => {
    function stepByKey(event: KeyboardEvent) {
      const chosen = STEPS.find(({ keys }) => keys.some((key) => key === event.key));
      if (!chosen || isMeantForSomethingElse(event)) return;
      event.preventDefault();
      step(chosen.by);
    }
    addEventListener("keydown", stepByKey);
    return () => removeEventListener("keydown", stepByKey);
  });

  return (
    <fieldset class="study-steps button-row" aria-label={t.steps}>
      {STEPS.map(({ name, icon, keys, by }) => (
        <button
          key={name}
          type="button"
          class="button"
          aria-label={t[name]}
          aria-keyshortcuts={keys.join(" ")}
          aria-disabled={study.at === (by < 0 ? 0 : currentLine(study).log.length)}
          title={`${t[name]} (${keys[1]})`}
          onClick={() => step(by)}
        >
          <Icon name={icon} />
        </button>
      ))}
    </fieldset>
  );
}
