import { findRuleset, type Ruleset, rulesetLabel, rulesetsOf } from "../games/rulesets";
import { useLanguage } from "../i18n/language";
import { Choice } from "../ui/Choice";

/** Switches a page between a game's rulesets. It draws nothing for a game that has only one. */
export function RulesetChoice(props: { value: Ruleset; onChange(id: string): void }) {
  const language = useLanguage();
  const ids = rulesetsOf(props.value.game).map(({ id }) => id);
  if (ids.length < 2) return null;
  return (
    <Choice
      label={language.rulesets.label}
      values={ids}
      value={props.value.id}
      labelOf={(id) => rulesetLabel(findRuleset(id) ?? props.value, language)}
      onChange={props.onChange}
    />
  );
}
