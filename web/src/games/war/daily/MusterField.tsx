import { useLanguage } from "../../../i18n/language";
import { Icon } from "../../../ui/Icon";
import { Character } from "../art/Character";
import { Crest } from "../art/Crest";
import { beginDrag, dropTarget } from "../controls/drag";
import { Attributes } from "../prepare/AttributeCard";
import type { Cell, Side, WarView } from "../view";
import { armyIn, soldierOn } from "./army";
import type { Chosen, Muster } from "./useMuster";

/** Dropped on a cell of Blue's zone the piece stands there, and on the shop it leaves the army. */
export function carry(event: PointerEvent, muster: Muster, piece: Chosen): void {
  beginDrag(event, {
    ...piece,
    onDrop(target) {
      if (target?.area === "cell") muster.put(piece, target.cell);
      else if (target?.area === "market" && piece.cell) muster.remove(piece);
    },
  });
}

/** Blue's cells take pieces. Red's only open the cards of those that stand there. */
export function MusterZone({ view, side, muster }: { view: WarView; side: Side; muster: Muster }) {
  const t = useLanguage().warBoard;
  const { zone, hand } = view.players[side];
  const [first, last] = zone;
  const width = last - first + 1;
  const isOwn = side === 0;
  const army = isOwn ? muster.army : armyIn(hand);
  const held = isOwn && muster.chosen?.side === side ? muster.chosen : null;

  function square(cell: Cell) {
    const soldier = soldierOn(army, cell);
    const piece = soldier && { ...soldier, side };
    const isChosen = muster.chosen?.cell?.join() === cell.join();

    function tap() {
      if (held && (!piece || !held.cell)) muster.put(held, cell);
      else muster.choose(isChosen ? null : (piece ?? null));
    }

    return (
      <button
        key={cell.join()}
        type="button"
        class={piece ? "war-square war-standing" : "war-square"}
        data-side={side}
        data-cell={cell.join()}
        data-kind={piece?.kind}
        disabled={!piece && !held}
        aria-label={`${t.cell(cell)}, ${piece ? t.piece(piece) : t.empty}`}
        aria-pressed={piece && isChosen}
        onClick={tap}
        onPointerDown={(event) => isOwn && piece && carry(event, muster, piece)}
        {...(isOwn && dropTarget({ area: "cell", side, cell }))}
      >
        {piece && <Character key={t.piece(piece)} {...piece} />}
      </button>
    );
  }

  return (
    <section
      class="war-zone"
      aria-label={t.zoneOf(side)}
      data-side={side}
      data-inviting={held !== null}
      style={{ "--first": first, "--width": width }}
    >
      <Crest seat={side} />
      {Array.from({ length: width * view.rows }, (_, index) =>
        square([first + (index % width), Math.floor(index / width)]),
      )}
    </section>
  );
}

/** The card of the chosen piece, between the zones. */
export function ChosenCard({ view, muster }: { view: WarView; muster: Muster }) {
  const t = useLanguage().warBoard;
  const { chosen } = muster;
  return (
    <div class="war-cards" aria-live="polite">
      {chosen && (
        <section class="war-card" data-side={chosen.side} data-tall="true">
          <header>
            <Character {...chosen} />
            <h3>{t.kinds[chosen.kind]}</h3>
            <button type="button" aria-label={t.closeCard} onClick={() => muster.choose(null)}>
              <Icon name="close" />
            </button>
          </header>
          <Attributes
            view={view}
            piece={chosen}
            isAlone
            isMergeDue={false}
            isForDaily
            isRivals={chosen.side === 1}
          />
        </section>
      )}
    </div>
  );
}
