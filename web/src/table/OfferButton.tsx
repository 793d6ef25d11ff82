import { useRef } from "preact/hooks";
import type { OfferKind, Table } from "../api/types";
import { useLanguage } from "../i18n/language";
import type { IconName } from "../ui/Icon";
import { ActionButton } from "./ActionButton";
import { answerer, proposer } from "./offers";
import type { TableSession } from "./session/table-session";

const ICONS: Record<OfferKind, IconName> = { draw: "half", takeback: "undo", rematch: "again" };

interface OfferButtonProps {
  kind: OfferKind;
  table: Table;
  session: TableSession;
  /** Shows the button from the start, and not only from the first time that it can be used. */
  isExpected?: boolean;
  /** Takes the place of making the offer. */
  onPropose?(): void;
  onUsed?(): void;
}

/** Makes an offer, accepts the same one, or withdraws the visitor's own. */
export function OfferButton(props: OfferButtonProps) {
  const { kind, table, session } = props;
  const t = useLanguage().offers;
  const hasAppeared = useRef(false);
  const standing = table.offers.find((offer) => offer.kind === kind);
  const asked = standing && answerer(table, standing);
  const own = standing && !asked ? table.mine[0] : undefined;
  const able = proposer(table, kind);

  function use(event: MouseEvent) {
    // The second half of a double click would withdraw what the first has offered.
    if (event.detail > 1) return;
    props.onUsed?.();
    if (asked) void session.negotiate("accept", kind, asked);
    else if (own) void session.negotiate("decline", kind, own);
    else if (props.onPropose) props.onPropose();
    else if (able) void session.negotiate("offer", kind, able);
  }

  const isUsable = Boolean(asked ?? own ?? able);
  hasAppeared.current ||= isUsable;
  if (!hasAppeared.current && !props.isExpected) return null;
  return (
    <ActionButton
      icon={own ? "close" : ICONS[kind]}
      label={own ? t.withdraw : t[kind].button}
      primary={kind === "rematch" && !own}
      idle={!isUsable}
      onClick={use}
    />
  );
}
