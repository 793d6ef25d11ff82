import { useEffect } from "preact/hooks";
import type { Table } from "../../api/types";
import { type Language, useLanguage } from "../../i18n/language";
import { play } from "../../sound";
import type { Showing } from "./battle/useShowing";
import type { Seat } from "./controls/useSeats";
import { sounds } from "./sounds";
import { type BySide, cardOf, type Side, slotOn, type WarView } from "./view";

type Words = Language["warBoard"];

interface CommentaryProps {
  table: Table<WarView>;
  seats: BySide<Seat>;
  showing: Showing | null;
}

/** The match for the ear: live regions for screen readers, and a fanfare for each result. */
export function Commentary({ table, seats, showing }: CommentaryProps) {
  const t = useLanguage().warBoard;
  const { view } = table;
  const isResultDue = showing?.act === "result";
  const decided = showing && !isResultDue ? null : view.battle;

  useEffect(() => {
    if (isResultDue) play(fanfare(showing.battle.winner, seats));
  }, [isResultDue]);

  return (
    <div class="visually-hidden">
      <p role="status">{decided && t.roundResult(decided.round, decided.winner)}</p>
      <div role="log">
        {showing?.debuts.map(({ piece, ability }) => (
          <p key={`${piece.seat} ${ability}`}>
            {t.pieceOf(piece.seat, t.kinds[piece.kind])} {t.abilities[ability].feat}
          </p>
        ))}
      </div>
      {seats.map((seat) => (
        <div key={seat.side}>
          <p role="status">{!showing && standing(t, view, seat)}</p>
          <p role="status">{!showing && news(t, view, seat)}</p>
          <p role="status">{underCursor(t, view, seat)}</p>
        </div>
      ))}
    </div>
  );
}

function fanfare(winner: Side | null, seats: BySide<Seat>) {
  if (winner === null) return sounds.draw;
  const hasLost = !seats[winner].isMine && seats.some((seat) => seat.isMine);
  return hasLost ? sounds.defeat : sounds.victory;
}

function standing(t: Words, view: WarView, { side, isMine }: Seat): string {
  const { ready, gold, hand } = view.players[side];
  if (ready) return `${t.sides[side]}: ${t.isReady}`;
  const placed = hand.filter((piece) => piece?.cell).length;
  return isMine ? `${t.sides[side]}: ${t.gold} ${gold}, ${placed} ${t.placed}` : "";
}

/** What a reroll brought, and the pieces that merges have made. */
function news(t: Words, view: WarView, { side, isMine }: Seat): string {
  const { offers, rerolled, hand } = view.players[side];
  const shop =
    rerolled.length > 0 ? [`${t.shop}: ${offers.map((kind) => t.kinds[kind]).join(", ")}`] : [];
  const stars = hand.flatMap((piece) => (piece?.star ? [t.piece(piece)] : []));
  return isMine ? [...shop, ...stars].join(". ") : "";
}

function underCursor(t: Words, view: WarView, { side, cursor, hand }: Seat): string {
  if (!cursor) return "";
  if (cursor.area === "shop") {
    const kind = view.players[side].offers[cursor.index];
    return kind ? t.buy(side, t.kinds[kind], cardOf(view.figures, { kind }).price) : "";
  }
  const isOnField = cursor.area === "field";
  const piece = hand[isOnField ? slotOn(hand, cursor.cell) : cursor.index];
  const where = isOnField ? t.cell(cursor.cell) : t.slot(cursor.index);
  return `${t.sides[side]}: ${where}, ${piece ? t.piece(piece) : t.empty}`;
}
