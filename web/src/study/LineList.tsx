import { useLayoutEffect, useRef } from "preact/hooks";
import type { Game } from "../games/game";
import { useLanguage } from "../i18n/language";
import type { Replayed, Review } from "./api";
import { branchPoint, goTo, type Study } from "./study";
import { faultOf, GLYPHS, moveLabel } from "./wording";

interface LineListProps {
  game: Game;
  study: Study;
  review: Review | null;
  onChange(study: Study): void;
}

/** The main line's moves, with the variation set in after the move that it replaces. */
export function LineList({ game, study, review, onChange }: LineListProps) {
  const lang = useLanguage();
  const t = lang.study;
  const box = useRef<HTMLElement>(null);
  const { main, variation } = study;
  const branch = branchPoint(study);

  useLayoutEffect(() => {
    const list = box.current;
    const current = list?.querySelector<HTMLElement>('[aria-current="true"]');
    const left = current ? current.offsetLeft + current.offsetWidth / 2 : 0;
    // Unlike scrollIntoView, this leaves the page itself where it is.
    list?.scrollTo(left - list.clientWidth / 2, (current?.offsetTop ?? 0) - list.clientHeight / 2);
    if (list?.contains(document.activeElement)) current?.focus({ preventScroll: true });
  }, [study, review?.complete]);

  function item(line: Replayed, index: number) {
    const inVariation = line !== main;
    const seat = line.positions[index]?.mover ?? 0;
    const fault = inVariation ? null : faultOf(review?.moves[index]);
    const isCurrent = study.inVariation === inVariation && study.at === index + 1;
    return (
      <li key={index}>
        <button
          type="button"
          aria-current={isCurrent}
          tabIndex={isCurrent || (study.at === 0 && index === 0) ? 0 : -1}
          onClick={() => onChange(goTo(study, index + 1, inVariation))}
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

  const items = main.log.map((_, index) => item(main, index));
  if (variation && branch < variation.log.length) {
    const endOfRow = branch - (branch % 2) + 2;
    const inset = (
      <li key="variation" class="study-variation">
        <ol aria-label={t.variation}>
          {variation.log.slice(branch).map((_, offset) => item(variation, branch + offset))}
        </ol>
      </li>
    );
    items.splice(endOfRow, 0, inset);
  }

  return (
    <section ref={box} class="study-moves" aria-label={t.moves}>
      {items.length === 0 ? <p>{t.noMoves}</p> : <ol>{items}</ol>}
    </section>
  );
}
