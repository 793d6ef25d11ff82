import "./listing.css";
import { type ComponentChildren, toChildArray } from "preact";
import { useId } from "preact/hooks";
import type { Terms } from "../api/types";
import { Link } from "../app/navigation";
import { ClockLabel } from "../clock/ClockLabel";
import { findGame } from "../games";
import { useLanguage } from "../i18n/language";

interface ListingProps {
  title: string;
  /** Shown when there are no rows. Without it, an empty listing draws nothing. */
  empty?: string;
  class?: string;
  children: ComponentChildren;
}

/** A titled card of `Row`s. */
export function Listing({ title, empty, children, ...rest }: ListingProps) {
  const titleId = useId();
  const hasRows = toChildArray(children).length > 0;
  if (!hasRows && empty === undefined) return null;
  return (
    <section class={`club-card ${rest.class ?? ""}`} aria-labelledby={titleId}>
      <h2 id={titleId}>{title}</h2>
      {hasRows ? <ul class="rows">{children}</ul> : <p class="club-note">{empty}</p>}
    </section>
  );
}

interface RowProps {
  terms: Omit<Terms, "rated"> & Partial<Terms>;
  /** Further facts, after those of the terms. */
  facts?: string[];
  action: string;
  isUrgent?: boolean;
  /** A path to open, or something to do. */
  to: string | (() => void);
  children: ComponentChildren;
}

/** One table, seek or tournament. All of it is one link or button. */
export function Row({ terms, facts, action, isUrgent, to, children }: RowProps) {
  const content = (
    <>
      <GameMark game={terms.game} />
      <span class="row-text">
        <strong>{children}</strong> <Facts terms={terms} more={facts} />
      </span>{" "}
      <span class={isUrgent ? "row-action urgent" : "row-action"}>{action}</span>
    </>
  );
  return (
    <li>
      {typeof to === "string" ? (
        <Link href={to} class="row">
          {content}
        </Link>
      ) : (
        <button type="button" class="row" onClick={to}>
          {content}
        </button>
      )}
    </li>
  );
}

export function GameMark({ game }: { game: string }) {
  const known = findGame(game);
  return <span class="game-mark">{known && <known.SideIcon seat={0} />}</span>;
}

/** The game, its labelled options and its clock, in a line. */
export function Facts({ terms, more = [] }: { terms: RowProps["terms"]; more?: string[] }) {
  const lang = useLanguage();
  const t = lang.lobby;
  const words = findGame(terms.game)?.strings(lang);
  const options = Object.entries(terms.options).map(
    ([option, value]) => words?.options?.[option]?.values[value],
  );
  const facts = [
    words?.name ?? terms.game,
    ...options,
    t.openings[terms.opening],
    terms.rated && t.rated,
    ...more,
  ];
  return (
    <small class="facts">
      <span>{facts.filter(Boolean).join(" · ")}</span>{" "}
      {terms.clock && <ClockLabel clock={terms.clock} />}
    </small>
  );
}
