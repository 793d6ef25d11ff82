import "./name-form.css";
import { useState } from "preact/hooks";
import type { SeatRequest, TableRequest } from "../../api/types";
import { useAttempt } from "../../api/useAttempt";
import { OwnRung } from "../../climb/OwnRung";
import { useLanguage } from "../../i18n/language";
import { LevelField, OptionFields, RatedField } from "../../setup/fields";
import { botLevel, playerName } from "../../setup/preferences";
import { ChatField, SettingsFields, settingsFor } from "../../setup/SettingsFields";
import { sitDown } from "../../setup/seating";
import { useOptions } from "../../setup/useOptions";
import { RefusalNote } from "../../ui/RefusalNote";
import { rulesetFor } from "../rulesets";
import { Portrait } from "./art/dinos";
import { coloursOf } from "./art/palette";
import { cover } from "./cover";

const LONGEST_NAME = 40;
const OCCUPANTS = ["me", "open", "bot"] as const;

interface Entry {
  occupant: (typeof OCCUPANTS)[number];
  name: string;
}

function aloneWithBots(): Entry[] {
  const bot: Entry = { occupant: "bot", name: "" };
  return [{ occupant: "me", name: playerName.value }, bot, bot, bot];
}

function requestFor(entries: Entry[]): TableRequest {
  const bot: SeatRequest = `bot:${botLevel.value}`;
  const seats = entries.map(({ occupant }) => (occupant === "bot" ? bot : occupant));
  return {
    ...settingsFor("dino", seats),
    game: "dino",
    seats,
    names: entries.map(({ occupant, name }) => (occupant === "open" ? "" : name.trim())),
  };
}

/** Names the four dinos and gives each to someone here, to a guest or to a bot. */
export function NameForm() {
  const t = useLanguage().dinoBoard;
  const [entries, setEntries] = useState(aloneWithBots);
  const [wantsRated, setWantsRated] = useState(false);
  const choice = useOptions(cover);
  const { options } = choice;
  const attempt = useAttempt();
  const people = entries.filter(({ occupant }) => occupant === "me");
  const invites = entries.some(({ occupant }) => occupant === "open");
  const mayBeRated = invites && people.length === 1;

  function start(event: Event) {
    event.preventDefault();
    if (people.length === 1) playerName.set(people[0]?.name ?? "");
    void attempt.run(() =>
      sitDown({ ...requestFor(entries), options, rated: wantsRated && mayBeRated }),
    );
  }

  return (
    <form class="dino-form" onSubmit={start}>
      <OptionFields game={cover} {...choice} />
      {entries.map((entry, seat) => (
        <SeatRow
          key={seat}
          seat={seat}
          entry={entry}
          onChange={(changed) =>
            setEntries(entries.map((old, at) => (at === seat ? changed : old)))
          }
        />
      ))}
      {entries.some(({ occupant }) => occupant === "bot") && (
        <div>
          <LevelField />
          <OwnRung ruleset={rulesetFor(cover, options).id} />
        </div>
      )}
      <SettingsFields game="dino" />
      {invites && (
        <div class="setup-switches">
          <ChatField />
          {mayBeRated && <RatedField rated={wantsRated} onChange={setWantsRated} />}
        </div>
      )}
      {people.length === 0 && (
        <p class="refusal" role="alert">
          {t.needsPerson}
        </p>
      )}
      <RefusalNote refusal={attempt.refusal} />
      <button type="submit" class="button primary" disabled={people.length === 0}>
        {t.start}
      </button>
      <p class="dino-credits">{t.credits}</p>
    </form>
  );
}

function SeatRow(props: { seat: number; entry: Entry; onChange(entry: Entry): void }) {
  const { seat, entry, onChange } = props;
  const t = useLanguage().dinoBoard;
  const { sides, defaultNames } = useLanguage().dino;
  const side = sides[seat] ?? "";
  const isGuest = entry.occupant === "open";
  return (
    <div class="dino-form-row" style={{ "--skin": coloursOf(seat).skin }}>
      <Portrait seat={seat} />
      <input
        class="text-input"
        autocomplete="off"
        aria-label={t.nameOf(side)}
        placeholder={isGuest ? t.guestChooses : defaultNames[seat]}
        maxLength={LONGEST_NAME}
        disabled={isGuest}
        value={isGuest ? "" : entry.name}
        onInput={(event) => onChange({ ...entry, name: event.currentTarget.value })}
      />
      <select
        class="text-input"
        aria-label={t.playerOf(side)}
        value={entry.occupant}
        onChange={(event) =>
          onChange({ ...entry, occupant: event.currentTarget.value as Entry["occupant"] })
        }
      >
        {OCCUPANTS.map((occupant) => (
          <option key={occupant} value={occupant}>
            {t.occupants[occupant]}
          </option>
        ))}
      </select>
    </div>
  );
}
