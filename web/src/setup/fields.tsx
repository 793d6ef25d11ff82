import "./setup.css";
import { me } from "../api/identity";
import { Link } from "../app/navigation";
import type { Cover } from "../games/game";
import { rulesetFor } from "../games/rulesets";
import { useLanguage } from "../i18n/language";
import { useStore } from "../state/store";
import { Checkbox } from "../ui/Checkbox";
import { Choice } from "../ui/Choice";
import { botLevel, playerName, STARTERS, starter, TOP_LEVEL } from "./preferences";
import type { OptionsChoice } from "./useOptions";

const LONGEST_NAME = 40;

interface NameFieldProps {
  label: string;
  value: string;
  placeholder?: string;
  onInput(name: string): void;
}

function NameField(props: NameFieldProps) {
  return (
    <label class="field">
      <span class="field-label">{props.label}</span>
      <input
        class="text-input"
        autocomplete="off"
        maxLength={LONGEST_NAME}
        placeholder={props.placeholder}
        value={props.value}
        onInput={(event) => props.onInput(event.currentTarget.value)}
      />
    </label>
  );
}

export function OwnNameField() {
  const t = useLanguage().setup;
  const name = useStore(playerName);
  return (
    <NameField
      label={t.yourName}
      value={name}
      placeholder={useStore(me)?.nickname ?? t.optional}
      onInput={(text) => playerName.set(text)}
    />
  );
}

/** One field for each of `names`, who are players 2 onwards. */
export function OtherNameFields(props: { names: string[]; onChange(names: string[]): void }) {
  const t = useLanguage().setup;
  return (
    <details class="setup-names">
      <summary class="field-label">{t.otherNames}</summary>
      {props.names.map((name, index) => (
        <NameField
          key={index}
          label={t.nameOf(index + 2)}
          value={name}
          onInput={(text) =>
            props.onChange(props.names.map((old, at) => (at === index ? text : old)))
          }
        />
      ))}
    </details>
  );
}

/** Who takes the first seat. Where nobody starts, that is the choice of a side. */
export function StarterField({ game }: { game: Cover }) {
  const t = useLanguage().setup;
  const { simultaneous, sides } = game.strings(useLanguage());
  const bySide = { me: sides[0], rival: sides.at(-1), random: t.starters.random };
  return (
    <Choice
      label={simultaneous ? t.yourSide : t.whoStarts}
      values={STARTERS}
      value={useStore(starter)}
      labelOf={(value) => (simultaneous ? bySide : t.starters)[value] ?? ""}
      onChange={(value) => starter.set(value)}
    />
  );
}

/** Only a registered player may tick it. */
export function RatedField({ rated, onChange }: { rated: boolean; onChange(on: boolean): void }) {
  const t = useLanguage().setup;
  if (!useStore(me)?.nickname) return <p class="field-label">{t.ratedForPlayers}</p>;
  return <Checkbox label={t.rated} checked={rated} onChange={onChange} />;
}

interface OpeningFieldProps {
  game?: Cover;
  isRandom: boolean;
  onChange(isRandom: boolean): void;
}

/** Draws nothing for a game that has no random openings. */
export function OpeningField({ game, isRandom, onChange }: OpeningFieldProps) {
  const label = useLanguage().lobby.openings.random;
  if (!game?.hasRandomOpenings) return null;
  return <Checkbox label={label} checked={isRandom} onChange={onChange} />;
}

/** What an `OpeningField` asks of the server. */
export function openingOf(game: Cover | undefined, isRandom: boolean): "usual" | "random" {
  return isRandom && game?.hasRandomOpenings ? "random" : "usual";
}

export function LevelField() {
  const t = useLanguage().setup;
  const level = useStore(botLevel);
  const rank = t.ranks[Math.floor((level / TOP_LEVEL) * (t.ranks.length - 1))];
  return (
    <label class="field slider setup-level">
      <span class="field-label">
        {t.level} <b>{`${level} · ${rank}`}</b>
      </span>
      <input
        type="range"
        min={0}
        max={TOP_LEVEL}
        value={level}
        onInput={(event) => botLevel.set(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}

/** The table options that the game labels; the rest are for programs. */
export function OptionFields({ game, ...choice }: OptionsChoice & { game: Cover }) {
  const { options, onChange } = choice;
  const labels = Object.entries(game.strings(useLanguage()).options ?? {});
  if (labels.length === 0) return null;
  return (
    <div aria-busy={choice.isLoading}>
      {labels.map(([option, { label, values }]) => (
        <Choice
          key={option}
          label={label}
          values={Object.keys(values)}
          value={options[option] ?? Object.keys(values)[0] ?? ""}
          labelOf={(value) => values[value] ?? value}
          onChange={(value) => onChange({ ...options, [option]: value })}
        />
      ))}
      <RulesetNote id={rulesetFor(game, options).id} isSuggested={choice.isSuggested} />
    </div>
  );
}

/** What the rules are about, and the way to their lesson. */
function RulesetNote({ id, isSuggested }: { id: string; isSuggested?: boolean }) {
  const t = useLanguage().rulesets;
  const pitches: Record<string, string> = t.pitches;
  return (
    <div class="ruleset-note">
      <p aria-live="polite">
        {isSuggested && <b>{t.suggested}</b>} {pitches[id]}
      </p>
      <Link href={`/lessons/${id}`} class="button quiet">
        {t.lesson}
      </Link>
    </div>
  );
}
