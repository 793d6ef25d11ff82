import "./setup.css";
import { useId } from "preact/hooks";
import type { Clock, SeatRequest, TableSettings } from "../api/types";
import { ClockPicker } from "../clock/ClockPicker";
import { isPickable } from "../clock/presets";
import { findGame } from "../games";
import { useLanguage } from "../i18n/language";
import { personal } from "../state/personal";
import { oneOf, remembered } from "../state/remembered";
import type { Store } from "../state/store";
import { useStore } from "../state/store";
import { Checkbox } from "../ui/Checkbox";
import { OpeningField, openingOf } from "./fields";

/** Who can find and watch a table: anyone in the lobby, whoever has its link, or its players. */
const ACCESSES = ["unlisted", "listed", "closed"] as const;
type Access = (typeof ACCESSES)[number];

const access = personal<Access>("access", "unlisted", oneOf(ACCESSES));
const wantsChat = personal<boolean>("chat", true, oneOf([true, false]));
const wantsRandomOpening = personal<boolean>("random-opening", false, oneOf([true, false]));

const clocks = new Map<string, Store<Clock | null>>();

/** Each game remembers its own, since what suits one would ruin another. */
function clockFor(game: string): Store<Clock | null> {
  const clock = clocks.get(game) ?? remembered<Clock | null>(`clock.${game}`, null, isPickable);
  clocks.set(game, clock);
  return clock;
}

/** The visitor's choices, as fields of a request for a table with these seats. */
export function settingsFor(game: string, seats: SeatRequest[]): TableSettings {
  const listed = access.value === "listed";
  return {
    clock: clockFor(game).value ?? undefined,
    listed,
    spectators: access.value !== "closed",
    invite_only: !listed && seats.includes("open"),
    chat: wantsChat.value,
    opening: openingOf(findGame(game), wantsRandomOpening.value),
  };
}

/** The clock, who may find and watch the table, and its opening. `settingsFor` reads them. */
export function SettingsFields({ game }: { game: string }) {
  const t = useLanguage().starts;
  const cover = findGame(game);
  const isRandom = useStore(wantsRandomOpening);
  return (
    <>
      <ClockAndAccess game={game} />
      <OpeningField
        game={cover}
        isRandom={isRandom}
        onChange={(on) => wantsRandomOpening.set(on)}
      />
      {openingOf(cover, isRandom) === "random" && <p class="setup-note">{t.randomNote}</p>}
    </>
  );
}

function ClockAndAccess({ game }: { game: string }) {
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
