import "./setup.css";
import { useId } from "preact/hooks";
import { ClockPicker } from "../clock/ClockPicker";
import { useLanguage } from "../i18n/language";
import { useStore } from "../state/store";
import { Checkbox } from "../ui/Checkbox";
import { ACCESSES, type Access, access, clockFor, wantsChat } from "./settings";

/** The clock, and who may find and watch the table. `settingsFor` reads what they choose. */
export function SettingsFields({ game }: { game: string }) {
  const t = useLanguage().setup;
  const clock = clockFor(game);
  const id = useId();
  return (
    <div class="setup-pair">
      <ClockPicker value={useStore(clock)} onChange={(chosen) => clock.set(chosen)} />
      <div class="field">
        <label class="field-label" for={id}>
          {t.access}
        </label>
        <select
          id={id}
          class="text-input"
          value={useStore(access)}
          onChange={(event) => access.set(event.currentTarget.value as Access)}
        >
          {ACCESSES.map((value) => (
            <option key={value} value={value}>
              {t.accesses[value]}
            </option>
          ))}
        </select>
      </div>
    </div>
  );
}

export function ChatField() {
  const t = useLanguage().setup;
  return (
    <Checkbox label={t.chat} checked={useStore(wantsChat)} onChange={(on) => wantsChat.set(on)} />
  );
}
