import { sessionNumber } from "../api/identity";
import { useFetched } from "../api/useFetched";
import { useStore } from "../state/store";
import { fetchLessons } from "./api";

/** Every lesson with the visitor's progress, which is read again when they log in or out. */
export function useLessons() {
  return useFetched(`lessons ${useStore(sessionNumber)}`, fetchLessons);
}
