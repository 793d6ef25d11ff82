import "./game-files.css";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { GameFile, KeptGame } from "../api/types";
import { findGame } from "../games";
import { useLanguage } from "../i18n/language";
import { OpenerNotes } from "./OpenerNotes";
import type { Opener } from "./useOpener";

const ROWS_AT_A_TIME = 50;

/** So that "joao" finds "João". */
function folded(text: string): string {
  return text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();
}

function rowOf(game: KeptGame, lang: ReturnType<typeof useLanguage>) {
  const t = lang.exchange;
  const names = game.names.map((name, seat) => name || t.player(seat + 1));
  const isNamed = game.names.some(Boolean);
  const winners = game.winners?.map((seat) => names[seat]).join(", ");
  const verdict = winners ? t.won(winners) : game.winners && t.noWinner;
  const title = isNamed ? names.join(" × ") : t.gameNumber(game.number);
  const result = game.readable ? (game.score?.join("–") ?? verdict) : t.unreadable;
  const kind = findGame(game.game)?.strings(lang).name;
  const details = [kind, game.event, game.date, !isNamed && game.opening.join(" ")]
    .filter(Boolean)
    .join(" · ");
  return { number: game.number, title, result, details, key: folded(`${title} ${details}`) };
}

/** The games of a file, of which a search and a screenful at a time keep thousands usable. */
export function GameChoice({ listing, opener }: { listing: GameFile; opener: Opener }) {
  const lang = useLanguage();
  const t = lang.exchange;
  const [search, setSearch] = useState("");
  const [most, setMost] = useState(ROWS_AT_A_TIME);
  const list = useRef<HTMLUListElement>(null);
  const rows = useMemo(() => listing.games.map((game) => rowOf(game, lang)), [listing, lang]);
  const words = folded(search).split(" ");
  const found = rows.filter(({ key }) => words.every((word) => key.includes(word)));

  // The control that led here has gone, and the focus with it.
  useLayoutEffect(() => list.current?.querySelector("button")?.focus(), []);

  return (
    <div class="game-choice">
      <label class="field">
        <span class="field-label">{t.search}</span>
        <input
          type="search"
          class="text-input"
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      </label>
      <small role="status">{t.found(found.length, listing.count)}</small>
      <ul ref={list} aria-busy={opener.busy}>
        {found.slice(0, most).map(({ number, title, result, details }) => (
          <li key={number}>
            <button type="button" class="kept-game" onClick={() => opener.pick(number)}>
              <strong>{title}</strong>
              <span>{result}</span>
              <small>{details}</small>
            </button>
          </li>
        ))}
        {found.length > most && (
          <li>
            <button
              type="button"
              class="button quiet"
              onClick={() => setMost(most + ROWS_AT_A_TIME)}
            >
              {t.showMore}
            </button>
          </li>
        )}
      </ul>
      <OpenerNotes opener={opener} />
      <div class="button-row">
        <button type="button" class="button" onClick={opener.forget}>
          {t.back}
        </button>
        {rows.length < listing.count && (
          <button type="button" class="button" onClick={opener.listMore}>
            {t.loadRest}
          </button>
        )}
      </div>
    </div>
  );
}
