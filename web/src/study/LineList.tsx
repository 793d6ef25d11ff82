import "./moves.css";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Game } from "../games/game";
import { useLanguage } from "../i18n/language";
import type { Replayed, Review } from "./api";
import { goTo, linesOf, type Study } from "./study";
import { forkOf } from "./tree";
import { faultOf, GLYPHS, moveLabel } from "./wording";

interface LineListProps {
  game: Game;
  study: Study;
  review: Review | null;
  onChange(study: Study): void;
}

/** The main line's moves, with each variation set in after the move that it replaces. */
export function LineList({ game, study, review, onChange }: LineListProps) {
  const lang = useLanguage();
  const t = lang.study;
  const box = useRef<HTMLElement>(null);
  const { main } = study;
  const forks = study.variations.map((line) => ({ line, ...forkOf(linesOf(study), line) }));

  useLayoutEffect(() => {
    const list = box.current;
    const current = list?.querySelector<HTMLElement>('[aria-current="true"]');
    const left = current ? current.offsetLeft + current.offsetWidth / 2 : 0;
    // Unlike scrollIntoView, this leaves the page itself where it is.
    list?.scrollTo(left - list.clientWidth / 2, (current?.offsetTop ?? 0) - list.clientHeight / 2);
    if (list?.contains(document.activeElement)) current?.focus({ preventScroll: true });
  }, [study, review?.complete]);

  function item(line: Replayed, index: number) {
    const seat = line.positions[index]?.mover ?? 0;
    const fault = line === main ? faultOf(review?.moves[index]) : null;
    const isCurrent = line === study.current && study.at === index + 1;
    return (
      <li key={index}>
        <button
          type="button"
          aria-current={isCurrent}
          tabIndex={isCurrent || (study.at === 0 && index === 0) ? 0 : -1}
          onClick={() => onChange(goTo(study, index + 1, line))}
        >
          <small>{index + 1}</small>
          <game.SideIcon seat={seat} />
          <span class="visually-hidden">{game.strings(lang).sides[seat]}: </span>
          {moveLabel(game, line.log[index] ?? "", lang)}
          {fault && (
            <span
              class="study-glyph"
              data-verdict={fault}
              role="img"
              aria-label={t.verdicts[fault]}
            >
              {GLYPHS[fault]}
            </span>
          )}
        </button>
      </li>
    );
  }

  /** The moves of `line` from `first` on, and the variations that leave it. */
  function itemsOf(line: Replayed, first: number): VNode[] {
    // The main line has two moves a row, which a variation does not part.
    const placeOf = (at: number) => Math.min(line === main ? at | 1 : at, line.log.length - 1);
    const insetsAfter = (index: number) =>
      forks
        .filter(({ parent, at }) => parent === line && placeOf(at) === index)
        .sort((one, other) => one.at - other.at)
        .map((fork) => (
          <li key={`${fork.at} ${fork.line.log[fork.at]}`} class="study-variation">
            <ol aria-label={t.variation}>{itemsOf(fork.line, fork.at)}</ol>
          </li>
        ));
    const moves = line.log.flatMap((_, index) =>
      index < first ? [] : [item(line, index), ...insetsAfter(index)],
    );
    // A main line with no moves may still have variations.
    return [...insetsAfter(-1), ...moves];
  }

  const items = itemsOf(main, 0);
  return (
    <section ref={box} class="study-moves" aria-label={t.moves}>
      {items.length === 0 ? <p>{t.noMoves}</p> : <ol>{items}</ol>}
    </section>
  );
}
