import { Fragment } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Table } from "../api/types";
import type { Game } from "../games/game";
import { useLanguage } from "../i18n/language";
import type { Replay } from "../replay/replay";
import { useLogLabels } from "../replay/useLogLabels";
import { useStore } from "../state/store";

interface MoveListProps {
  game: Game;
  table: Table;
  replay: Replay;
  /** Whether each move is a button that shows it. */
  isReplayable: boolean;
}

export function MoveList({ game, table, replay, isReplayable }: MoveListProps) {
  const lang = useLanguage();
  const t = lang.table;
  const shown = useStore(replay.position) ?? table.log.length;
  const { sides } = game.strings(lang);
  const labels = useLogLabels(game, table, lang);
  const box = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    if (box.current) reveal(box.current, Math.max(shown, 1));
  }, [shown, isReplayable]);

  const passes = game.passes?.(table.view) ?? [];

  const side = (seat: number) => (
    <>
      <game.SideIcon seat={seat} />
      <span class="visually-hidden">{sides[seat]}: </span>
    </>
  );

  /** A pass shares its position with the move before it, so it is marked along with that. */
  function passAfter(move: number) {
    const pass = passes.find(({ after }) => after === move);
    if (!pass) return null;
    return (
      <li class="move-pass" data-shown={move === shown}>
        <span class="move">
          {side(pass.seat)}
          {t.pass}
        </span>
      </li>
    );
  }

  function entry(action: string, move: number) {
    const label = (
      <>
        {side(table.log_seats[move - 1] ?? 0)}
        {labels[move - 1] ?? game.moveLabel?.(action, lang) ?? action}
        {move <= table.opening_length && (
          <span class="visually-hidden">, {lang.starts.givenMove}</span>
        )}
      </>
    );
    if (!isReplayable) return <span class="move">{label}</span>;
    // The list is one stop for Tab; the arrows move through it.
    const tabIndex = move === Math.max(shown, 1) ? 0 : -1;
    return (
      <button
        type="button"
        class="move"
        tabIndex={tabIndex}
        onClick={() => replay.goTo(move, true)}
      >
        {label}
      </button>
    );
  }

  return (
    <section ref={box} class="moves" aria-label={t.moves} tabIndex={isReplayable ? -1 : 0}>
      {table.log.length === 0 && <p class="moves-empty">{t.noMoves}</p>}
      <ol>
        {table.log.map((action, index) => (
          <Fragment key={index}>
            <li aria-current={index + 1 === shown} data-given={index < table.opening_length}>
              {entry(action, index + 1)}
            </li>
            {passAfter(index + 1)}
          </Fragment>
        ))}
      </ol>
    </section>
  );
}

/** Scrolls the list, and nothing around it, to a move. A focus inside the list goes along. */
function reveal(box: HTMLElement, move: number): void {
  const item = box.querySelectorAll<HTMLElement>("li:not(.move-pass)")[move - 1];
  if (!item) return;
  const isFocused = box.contains(document.activeElement);
  if (isFocused) item.querySelector("button")?.focus({ preventScroll: true });
  const keptIn = (scroll: number, start: number, size: number, room: number) => {
    const margin = Math.min(size, (room - size) / 2);
    return Math.max(Math.min(scroll, start - margin), start + size + margin - room);
  };
  box.scrollTo(
    keptIn(box.scrollLeft, item.offsetLeft, item.offsetWidth, box.clientWidth),
    keptIn(box.scrollTop, item.offsetTop, item.offsetHeight, box.clientHeight),
  );
}
