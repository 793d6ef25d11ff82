import { useId, useState } from "preact/hooks";
import type { Clock, TournamentFormat } from "../api/types";
import { useAttempt } from "../api/useAttempt";
import { navigate } from "../app/navigation";
import { ClockPicker } from "../clock/ClockPicker";
import { DAY, durationText, HOUR, MINUTE } from "../clock/wording";
import { games } from "../games";
import { useLanguage } from "../i18n/language";
import { GameField } from "../lobby/GameField";
import { OpeningField, OptionFields, openingOf, RatedField } from "../setup/fields";
import { Checkbox } from "../ui/Checkbox";
import { Choice } from "../ui/Choice";
import { RefusalNote } from "../ui/RefusalNote";
import { type Entry, EntryField, entryInAddress, entryTerms, StartField } from "./EntryFields";
import { tournamentPath } from "./paths";
import { createTournament } from "./requests";

const LONGEST_NAME = 40;
const FORMATS: TournamentFormat[] = ["round_robin", "swiss"];
/** 0 is automatic. */
const ROUNDS = Array.from({ length: 21 }, (_, rounds) => rounds);
const CYCLES = [1, 2, 3, 4];
/** In seconds; 0 is automatic. */
const NO_SHOWS = [
  0,
  30,
  ...[1, 2, 5, 10, 30].map((minutes) => minutes * MINUTE),
  HOUR,
  DAY,
  3 * DAY,
  7 * DAY,
  14 * DAY,
];
const PAUSES = [
  0,
  10,
  30,
  ...[1, 2, 5, 10, 30].map((minutes) => minutes * MINUTE),
  HOUR,
  DAY,
  7 * DAY,
];

export function CreateForm() {
  const lang = useLanguage();
  const t = lang.tournament;
  const duels = games.filter((game) => game.strings(lang).sides.length === 2);
  const [name, setName] = useState("");
  const [game, setGame] = useState(duels[0]);
  const [options, setOptions] = useState<Record<string, string>>({});
  const [clock, setClock] = useState<Clock | null>({ initial: 5 * MINUTE, increment: 3 });
  const isFromClass = Boolean(entryTerms(entryInAddress()).class);
  // A round robin of thirty pupils would take twenty-nine rounds.
  const [format, setFormat] = useState<TournamentFormat>(isFromClass ? "swiss" : "round_robin");
  const [rounds, setRounds] = useState(0);
  const [cycles, setCycles] = useState(1);
  const [noShow, setNoShow] = useState(0);
  const [pause, setPause] = useState(10);
  const [entry, setEntry] = useState<Entry>(entryInAddress);
  const [wantsListed, setWantsListed] = useState<boolean | null>(null);
  const [rated, setRated] = useState(false);
  const [isRandom, setRandom] = useState(false);
  const [chat, setChat] = useState(true);
  const [start, setStart] = useState<string | null>(null);
  const attempt = useAttempt();
  if (!game) return null;

  const length = format === "swiss" ? { rounds, cycles: 1 } : { rounds: 0, cycles };
  const waits = { no_show: noShow || undefined, pause };
  const entrants = entryTerms(entry);
  const listed = !entrants.class && (wantsListed ?? !entrants.invite_only);
  // A date and time with no zone is read as local.
  const starts_at = start === null ? undefined : new Date(start).getTime();
  const opening = openingOf(game, isRandom);
  const tables = { game: game.id, options, clock, opening, rated, chat, listed };
  const terms = { name, format, starts_at, ...tables, ...entrants, ...length, ...waits };

  function create(event: Event) {
    event.preventDefault();
    void attempt.run(async () => navigate(tournamentPath(await createTournament(terms))));
  }

  return (
    <section class={isFromClass ? "club-card goes-first" : "club-card"}>
      <h2>{t.newTournament}</h2>
      <form class="club-form" onSubmit={create}>
        <GameField
          games={duels}
          value={game}
          onChange={(chosen) => {
            setGame(chosen);
            setOptions({});
          }}
        />
        <OptionFields game={game} options={options} onChange={setOptions} />
        <label class="field">
          <span class="field-label">{t.name}</span>
          <input
            class="text-input"
            autocomplete="off"
            maxLength={LONGEST_NAME}
            placeholder={lang.tournamentRow.unnamed(game.strings(lang).name)}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <EntryField value={entry} onChange={setEntry} />
        <Choice<TournamentFormat>
          label={t.format}
          values={FORMATS}
          value={format}
          labelOf={(value) => lang.tournamentRow.formats[value]}
          onChange={setFormat}
        />
        <p class="club-note">{t.formatNotes[format]}</p>
        <div class="club-pair">
          {format === "swiss" ? (
            <CountField label={t.rounds} counts={ROUNDS} value={rounds} onChange={setRounds} />
          ) : (
            <CountField label={t.cycles} counts={CYCLES} value={cycles} onChange={setCycles} />
          )}
          <ClockPicker value={clock} onChange={setClock} />
        </div>
        <div class="club-pair">
          <CountField
            label={t.noShowTime}
            counts={NO_SHOWS}
            value={noShow}
            labelOf={(seconds) => (seconds ? durationText(seconds, lang) : t.automatic)}
            onChange={setNoShow}
          />
          <CountField
            label={t.pause}
            counts={PAUSES}
            value={pause}
            labelOf={(seconds) => (seconds ? durationText(seconds, lang) : t.noPause)}
            onChange={setPause}
          />
        </div>
        <StartField value={start} onChange={setStart} />
        <OpeningField game={game} isRandom={isRandom} onChange={setRandom} />
        {opening === "random" && <p class="club-note">{lang.starts.roundNote}</p>}
        <RatedField rated={rated} onChange={setRated} />
        {rated && <p class="club-note">{lang.event.ratedNote}</p>}
        <Checkbox label={lang.setup.chat} checked={chat} onChange={setChat} />
        {!entrants.class && (
          <Checkbox label={t.listed} checked={listed} onChange={setWantsListed} />
        )}
        <button type="submit" class="button primary">
          {t.create}
        </button>
        <RefusalNote refusal={attempt.refusal} />
      </form>
    </section>
  );
}

interface CountFieldProps {
  label: string;
  counts: number[];
  value: number;
  labelOf?(count: number): string;
  onChange(count: number): void;
}

function CountField({ label, counts, value, labelOf, onChange }: CountFieldProps) {
  const t = useLanguage().tournament;
  const id = useId();
  return (
    <div class="field">
      <label class="field-label" for={id}>
        {label}
      </label>
      <select
        id={id}
        class="text-input"
        value={value}
        onChange={(event) => onChange(Number(event.currentTarget.value))}
      >
        {counts.map((count) => (
          <option key={count} value={count}>
            {labelOf?.(count) ?? (count || t.automatic)}
          </option>
        ))}
      </select>
    </div>
  );
}
