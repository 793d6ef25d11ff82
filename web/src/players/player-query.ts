import { useEffect, useState } from "preact/hooks";
import { PLAYER_KINDS, PLAYER_ORDERS, type PlayerQuery, queryString } from "../api/players";
import { findGame } from "../games";
import { PLAYERS_PATH } from "./paths";

const TYPING_PAUSE_MS = 200;
/** Past the end of any list, and still a number that the server takes. */
const FARTHEST_PAGE = 1_000_000;

function queryInAddress(): PlayerQuery {
  const given = new URLSearchParams(location.search);
  const page = Number(given.get("page"));
  return {
    search: given.get("search") ?? "",
    sort: PLAYER_ORDERS.find((order) => order === given.get("sort")) ?? "rating",
    kind: PLAYER_KINDS.find((kind) => kind === given.get("kind")) ?? "people",
    game: findGame(given.get("game") ?? "")?.id ?? "",
    page: Number.isInteger(page) && page >= 1 ? Math.min(page, FARTHEST_PAGE) : 1,
  };
}

interface PlayerQueryState {
  /** As the controls show it. */
  typed: PlayerQuery;
  /** As it is sent: its search waits for a pause in the typing. */
  settled: PlayerQuery;
  /** Goes back to the first page, unless the change names a page. */
  change(change: Partial<PlayerQuery>): void;
}

/** The players page's choices. They live in the address too, so Back and links keep them. */
export function usePlayerQuery(): PlayerQueryState {
  const [typed, setTyped] = useState(queryInAddress);
  const [settled, setSettled] = useState(typed);

  useEffect(() => {
    if (typed === settled) return;
    const settle = () => {
      if (location.pathname.replace(/\/$/, "") !== PLAYERS_PATH) return;
      history.replaceState(null, "", `?${queryString(typed)}`);
      setSettled(typed);
    };
    const timer = setTimeout(settle, typed.search === settled.search ? 0 : TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed, settled]);

  return { typed, settled, change: (change) => setTyped({ ...typed, page: 1, ...change }) };
}
