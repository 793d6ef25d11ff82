import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Table } from "../api/types";
import { Link, navigate } from "../app/navigation";
import { useLanguage } from "../i18n/language";
import { myGames } from "../lobby/feeds";
import { useStore } from "../state/store";
import { markAnswered, summon } from "../summons/summons";
import { Icon } from "../ui/Icon";
import { tournamentPath } from "./paths";

/** How long the result stays on show. It is cut short when the next game's clock is running. */
const RESULT_MS = 5000;
const HURRIED_RESULT_MS = 1500;

interface TournamentBarProps {
  table: Table;
  /** False while the table's last move is still being shown. */
  settled: boolean;
}

/**
 * A table's link to its tournament. Someone who has just played there is taken on to their next
 * game, or back to the standings unless they touch the page. Mount it for the whole game.
 */
export function TournamentBar({ table, settled }: TournamentBarProps) {
  const t = useLanguage().tournament;
  const { id, tournament } = table;
  const [hasPlayed] = useState(table.mine.length > 0 && table.status !== "over");
  const isDone = hasPlayed && table.status === "over";
  const next = useStore(myGames).find((game) => game.tournament === tournament && game.id !== id);

  useLayoutEffect(() => {
    if (tournament) markAnswered(id);
  }, [id]);

  useEffect(() => {
    if (!tournament || !isDone || !next) return;
    const timer = setTimeout(() => summon(next.id), HURRIED_RESULT_MS);
    return () => clearTimeout(timer);
  }, [isDone, next?.id]);

  useEffect(() => {
    if (!tournament || !isDone || !settled) return;
    const timer = setTimeout(() => navigate(tournamentPath(tournament)), RESULT_MS);
    const listening = new AbortController();
    for (const touch of ["pointerdown", "keydown"]) {
      addEventListener(touch, () => clearTimeout(timer), { signal: listening.signal });
    }
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [isDone, settled]);

  if (!tournament) return null;
  return (
    <Link href={tournamentPath(tournament)} class={isDone ? "button primary" : "button"}>
      <Icon name="trophy" />
      <span class="action-label">{t.toStandings}</span>
    </Link>
  );
}
