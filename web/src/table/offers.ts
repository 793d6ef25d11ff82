import type { MySeat, Offer, OfferKind, Table } from "../api/types";
import type { Step } from "../games/game";
import type { Language } from "../i18n/language";

/** The visitor's seat that has yet to answer `offer`. */
export function answerer(table: Table, offer: Offer): MySeat | undefined {
  return table.mine.find(({ seat }) => offer.awaiting.includes(seat));
}

/** The visitor's seat that may offer `kind`; at a shared screen, the one that acted last. */
export function proposer(table: Table, kind: OfferKind): MySeat | undefined {
  const lastTurn = ({ seat }: MySeat) => table.log_seats.lastIndexOf(seat);
  const able = table.mine.filter(({ may_offer }) => may_offer.includes(kind));
  return able.sort((one, other) => lastTurn(other) - lastTurn(one))[0];
}

/** A takeback that has just happened, or another's change to an offer; empty for neither. */
export function offerNews({ table, previous }: Step, names: string[], language: Language): string {
  if (!previous) return "";
  const t = language.offers;
  const byAnother = (seat: number, say: (name: string) => string) =>
    table.mine.some((mine) => mine.seat === seat) ? "" : say(names[seat] ?? "");

  const { notice } = table;
  if (notice && notice.number !== previous.notice?.number) {
    return notice.event === "takeback"
      ? t.tookBack
      : byAnother(notice.seat, t[notice.kind].declined);
  }
  const gone = previous.offers.find(({ kind }) => !table.offers.some((now) => now.kind === kind));
  const hasMovedOn =
    table.log.length !== previous.log.length || table.status !== previous.status || table.rematch;
  return gone && !hasMovedOn ? byAnother(gone.by, t.withdrew) : "";
}

/** An offer that stands and does not await the visitor; empty for none. */
export function offerStanding(table: Table, names: string[], language: Language): string {
  const t = language.offers;
  const offer = table.offers.find((each) => !answerer(table, each));
  if (!offer) return "";
  if (table.mine.length === 0) return t[offer.kind].theirs(names[offer.by] ?? "");
  return table.mine.some(({ seat }) => seat === offer.by) ? t[offer.kind].yours : t.agreed;
}
