import "./clock.css";
import { useId, useState } from "preact/hooks";
import type { Clock } from "../api/types";
import { useLanguage } from "../i18n/language";
import { BANKS, FIRST_BANK, FIRST_TURN, STOPS, TURNS } from "./presets";
import { clockLabel, durationText } from "./wording";

interface ClockPickerProps {
  value: Clock | null;
  onChange(clock: Clock | null): void;
}

/**
 * A list of the usual time controls, and sliders for any other. The sliders come after the list as
 * a sibling, and span a parent grid's columns.
 */
export function ClockPicker({ value, onChange }: ClockPickerProps) {
  const lang = useLanguage();
  const t = lang.clockFace;
  const id = useId();
  const presets = [null, ...BANKS, ...TURNS];
  const [wantsSliders, setWantsSliders] = useState(false);
  const isPreset = presets.some((preset) => keyOf(preset) === keyOf(value));
  const custom = wantsSliders || !isPreset ? value : null;

  function pick(key: string) {
    const preset = presets.find((each) => keyOf(each) === key);
    setWantsSliders(preset === undefined);
    if (preset !== undefined) onChange(preset);
    else if (!value || kindOf(value) !== key) onChange(key === "turn" ? FIRST_TURN : FIRST_BANK);
  }

  const option = (clock: Clock | null) => (
    <option key={keyOf(clock)} value={keyOf(clock)}>
      {clockLabel(clock, lang)}
    </option>
  );

  return (
    <>
      <div class="field">
        <label class="field-label" for={id}>
          {t.clock}
        </label>
        <select
          id={id}
          class="text-input"
          value={custom ? kindOf(custom) : keyOf(value)}
          onChange={(event) => pick(event.currentTarget.value)}
        >
          {option(null)}
          <optgroup label={t.banks}>
            {BANKS.map(option)}
            <option value="bank">{t.customBank}</option>
          </optgroup>
          <optgroup label={t.turns}>
            {TURNS.map(option)}
            <option value="turn">{t.customTurn}</option>
          </optgroup>
        </select>
      </div>
      {custom && (
        <div class="clock-sliders">
          {(Object.entries(custom) as [Part, number][]).map(([part, seconds]) => (
            <Slider
              key={part}
              part={part}
              seconds={seconds}
              onChange={(chosen) => {
                setWantsSliders(true);
                onChange({ ...custom, [part]: chosen });
              }}
            />
          ))}
        </div>
      )}
    </>
  );
}

type Part = keyof typeof STOPS;

function Slider(props: { part: Part; seconds: number; onChange(seconds: number): void }) {
  const { part, seconds, onChange } = props;
  const label = useLanguage().clockFace[part];
  const duration = durationText(seconds, useLanguage());
  const stops = STOPS[part];
  return (
    <label class="field slider">
      <span class="field-label">
        {label} <b aria-hidden="true">{duration}</b>
      </span>
      <input
        type="range"
        min={0}
        max={stops.length - 1}
        value={stops.filter((stop) => stop <= seconds).length - 1}
        aria-valuetext={duration}
        onInput={(event) => onChange(stops[event.currentTarget.valueAsNumber] ?? seconds)}
      />
    </label>
  );
}

function kindOf(clock: Clock): "bank" | "turn" {
  return "turn" in clock ? "turn" : "bank";
}

function keyOf(clock: Clock | null): string {
  if (!clock) return "none";
  return "turn" in clock ? `${clock.turn}` : `${clock.initial}+${clock.increment}`;
}
