import { useRef } from "preact/hooks";
import { request } from "../api/http";
import { sessionNumber } from "../api/identity";
import type { TournamentLists } from "../api/types";
import { usePolled } from "../api/usePolled";
import { useStore } from "../state/store";
import { TOURNAMENTS_PATH } from "./paths";

/**
 * The visitor's tournaments and the listed ones, fetched again whenever `news` changes. They are
 * also polled, since no socket tells of a class's tournament, and they outlast a failed poll.
 */
export function useLists(news?: unknown): TournamentLists | null {
  const key = JSON.stringify([useStore(sessionNumber), news]);
  const { value, refusal } = usePolled(key, () => request<TournamentLists>(TOURNAMENTS_PATH));
  const last = useRef(value);
  if (!refusal?.isTemporary) last.current = value;
  return last.current;
}
