// The fields of the club's settings, for the Club section and for the set-up page.
import "./charter.css";
import { useId } from "preact/hooks";
import { Field } from "../account/form";
import type { Club } from "../api/types";
import { useLanguage } from "../i18n/language";

const ACCESSES = ["open", "members"] as const;
const SWITCHES = ["chat", "assistance", "xml_port"] as const;

interface FieldsProps {
  value: Club;
  onChange(change: Partial<Club>): void;
}

interface OptionProps {
  type: "radio" | "checkbox";
  name: string;
  words: { label: string; hint: string };
  checked: boolean;
  onChange(): void;
}

function Option({ words, ...input }: OptionProps) {
  const id = useId();
  return (
    <label class="charter-option" data-checked={input.checked}>
      <input {...input} aria-labelledby={id} aria-describedby={`${id}-hint`} />
      <b id={id}>{words.label}</b>
      <small id={`${id}-hint`}>{words.hint}</small>
    </label>
  );
}

export function NameAndAccess({ value, onChange }: FieldsProps) {
  const t = useLanguage().office;
  return (
    <>
      <Field
        label={t.name}
        autocomplete="off"
        placeholder="Tabuleiro"
        value={value.name}
        onInput={(event) => onChange({ name: event.currentTarget.value })}
      />
      <fieldset class="field">
        <legend class="field-label">{t.access}</legend>
        <div class="charter-options">
          {ACCESSES.map((access) => (
            <Option
              key={access}
              type="radio"
              name="access"
              words={t.accesses[access]}
              checked={value.access === access}
              onChange={() => onChange({ access })}
            />
          ))}
        </div>
      </fieldset>
    </>
  );
}

export function Switches({ value, onChange }: FieldsProps) {
  const t = useLanguage().office;
  const shown = SWITCHES.filter((name) => name !== "xml_port" || value.access === "members");
  return (
    <fieldset class="field">
      <legend class="field-label">{t.allowed}</legend>
      <div class="charter-options">
        {shown.map((name) => (
          <Option
            key={name}
            type="checkbox"
            name={name}
            words={t.switches[name]}
            checked={value[name]}
            onChange={() => onChange({ [name]: !value[name] })}
          />
        ))}
      </div>
    </fieldset>
  );
}
