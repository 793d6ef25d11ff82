import "./boards.css";
import { useEffect } from "preact/hooks";
import type { Tournament } from "../api/types";
import type { Cover } from "../games/game";
import { useLanguage } from "../i18n/language";
import { useStore } from "../state/store";
import { LiveBoard } from "./LiveBoard";
import { Panel } from "./Panel";
import { fitting, type Room, usePages, useRoom } from "./usePages";

/** The least that a board takes with its two names, in `em`. */
const CARD = { width: 10.5, height: 11.5 };
const NAMES_HEIGHT = 4;
/** Each board on show has a socket. */
const MOST_BOARDS = 20;

/** The variables of the grid that makes `count` boards largest. Larger boards get larger names. */
function gridFor(count: number, { width, height }: Room): Record<string, number> {
  const side = (columns: number) =>
    Math.min(width / columns, height / Math.ceil(count / columns) - NAMES_HEIGHT);
  const choices = Array.from({ length: count }, (_, index) => index + 1);
  const columns = choices.reduce((best, each) => (side(each) > side(best) ? each : best));
  const zoom = Math.max(1, Math.sqrt(side(columns) / CARD.width));
  return {
    "--columns": columns,
    "--rows": Math.ceil(count / columns),
    "--zoom": zoom,
    "--tallest": side(columns) + NAMES_HEIGHT * zoom,
  };
}

interface BoardsProps {
  tournament: Tournament;
  cover: Cover;
  names: Map<number, string>;
}

/** The games of the current round, as many at a time as fit. */
export function Boards({ tournament, cover, names }: BoardsProps) {
  const t = useLanguage().event;
  const [box, room] = useRoom<HTMLUListElement>();
  const game = useStore(cover.part.module)?.game;
  // Until the whole game is here its cover does, and each piece of news is another try.
  useEffect(() => void cover.part.load(), [tournament]);

  const games = tournament.pairings
    .map((pairing, index) => ({ pairing, number: index + 1 }))
    .filter(({ pairing }) => pairing.entrants.length === 2);
  const resting = tournament.pairings.find(({ entrants }) => entrants.length === 1)?.entrants[0];
  const fits = room ? fitting(room.width, CARD.width) * fitting(room.height, CARD.height) : 1;
  const pages = usePages(games, Math.min(fits, MOST_BOARDS), ({ pairing }) =>
    pairing.results.includes("pending"),
  );
  const note = resting === undefined ? "" : t.bye(names.get(resting) ?? "");

  return (
    <Panel title={t.boards} note={note} pages={pages} class="wall-boards">
      <ul ref={box} class="wall-grid" style={room ? gridFor(pages.size, room) : undefined}>
        {room &&
          pages.shown.map(({ pairing, number }) => (
            <li key={pairing.table ?? number} aria-label={t.board(number)}>
              <LiveBoard pairing={pairing} names={names} cover={cover} game={game} />
            </li>
          ))}
      </ul>
    </Panel>
  );
}
