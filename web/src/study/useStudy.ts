import { useEffect, useRef, useState } from "preact/hooks";
import { Refusal } from "../api/http";
import { currentFragment, currentPath } from "../app/navigation";
import { oneOf, remembered } from "../state/remembered";
import { ANALYSIS_PATH, hrefOf, parseAddress } from "./address";
import { addressOf, openStudy, play, type Study, studiedGames } from "./study";

/** Browsers ignore a page that rewrites its address at every step of a held key. */
const ADDRESS_DELAY_MS = 150;

const gameIds = studiedGames.map((game) => game.id);
const lastGame = remembered("analysis-game", gameIds.at(-1) ?? "", oneOf(gameIds));

export interface StudyControls {
  show(study: Study): void;
  /** Plays `actions` in the position that `from` has on the board. */
  play(from: Study, actions: string[]): void;
}

interface StudyState {
  study: Study | null;
  /** Of the last request. With no study, the address could not be opened. */
  refusal: Refusal | null;
  controls: StudyControls;
}

/** The study that the address names. From then on the address follows the study. */
export function useStudy(): StudyState {
  const [state, setState] = useState<Omit<StudyState, "controls">>({ study: null, refusal: null });
  const latestChange = useRef(0);
  const addressTimer = useRef<number>();

  /** Of changes that overlap, only the last one asked for counts. */
  async function change(next: Promise<Study>, fallback: Study | null) {
    const ticket = ++latestChange.current;
    const outcome = await next.then(
      (study) => ({ study, refusal: null }),
      (error) => ({ study: fallback, refusal: Refusal.from(error) }),
    );
    if (ticket === latestChange.current) setState(outcome);
  }

  useEffect(() => {
    function open() {
      clearTimeout(addressTimer.current);
      if (!currentPath.value.startsWith(ANALYSIS_PATH)) return;
      void change(openStudy(parseAddress(location.hash.slice(1)), lastGame.value), null);
    }
    open();
    return currentFragment.subscribe(open);
  }, []);

  const { study } = state;
  useEffect(() => {
    if (!study) return;
    if (lastGame.value !== study.main.game) lastGame.set(study.main.game);
    const href = hrefOf(addressOf(study));
    addressTimer.current = setTimeout(() => history.replaceState(null, "", href), ADDRESS_DELAY_MS);
    return () => clearTimeout(addressTimer.current);
  }, [study]);

  const controls: StudyControls = {
    show: (next) => void change(Promise.resolve(next), next),
    play: (from, actions) => void change(play(from, actions), from),
  };
  return { ...state, controls };
}
