import "./summons.css";
import { useEffect, useState } from "preact/hooks";
import type { OwnTable } from "../api/types";
import { currentPath, Link, urgentTitle } from "../app/navigation";
import * as pages from "../app/pages";
import { findGame } from "../games";
import { useLanguage } from "../i18n/language";
import { myGames } from "../lobby/feeds";
import { tablePath } from "../lobby/paths";
import { melody, ring } from "../sound";
import { useStore } from "../state/store";
import { Icon } from "../ui/Icon";
import { answered, markAnswered, startedOnThisVisit } from "./summons";

const CALL = melody([660, 880, 660, 880], 160, { wave: "triangle", ms: 220 });
/** A page that is about to go to the game by itself gets there first. */
const DELAY_MS = 700;
/** With turns this long, a game that awaits a move is no emergency. */
const LEISURELY_TURN_SECONDS = 3600;

function isCalling(game: OwnTable, started: ReadonlySet<string>): boolean {
  if (game.status !== "playing") return false;
  if (game.tournament) return game.my_turn || started.has(game.id);
  const people = game.seats.filter(({ kind }) => kind === "person").length;
  if (people <= game.my_seats.length) return false;
  const turn = game.clock && "turn" in game.clock ? game.clock.turn : 0;
  return started.has(game.id) || (game.my_turn && !!game.clock && turn < LEISURELY_TURN_SECONDS);
}

function useIsVisible(): boolean {
  const [isVisible, setVisible] = useState(!document.hidden);
  useEffect(() => {
    const note = () => setVisible(!document.hidden);
    document.addEventListener("visibilitychange", note);
    return () => document.removeEventListener("visibilitychange", note);
  }, []);
  return isVisible;
}

/** Calls a player who is on another page, or in another tab, to a game that has begun without them. */
export function SummonsBanner() {
  const t = useLanguage().summons;
  const seen = useStore(answered);
  const started = useStore(startedOnThisVisit);
  const path = useStore(currentPath);
  const games = useStore(myGames);
  const isVisible = useIsVisible();
  const [shown, setShown] = useState<string | null>(null);
  const onShow = games.find(({ id, status }) => status === "playing" && tablePath(id) === path);
  const game = games.find((each) => !seen.has(each.id) && isCalling(each, started));

  useEffect(() => {
    if (onShow && isVisible) markAnswered(onShow.id);
  }, [onShow?.id, isVisible]);
  useEffect(() => {
    if (!game) return;
    // The player's clock may be running, so their game is fetched before they answer.
    pages.table.load();
    findGame(game.game)?.part.load();
    const timer = setTimeout(() => {
      setShown(game.id);
      ring(CALL);
    }, DELAY_MS);
    return () => clearTimeout(timer);
  }, [game?.id]);
  const isShown = game !== undefined && game.id === shown;
  useEffect(() => urgentTitle.set(isShown ? t.title : ""), [isShown, t]);
  if (!isShown) return null;

  const casual = started.has(game.id) ? t.started : t.yourTurn;
  return (
    <div class="summons" role="alert">
      <Icon name={game.tournament ? "trophy" : "clock"} />
      <p>{game.tournament ? t.tournament : casual}</p>
      <Link href={tablePath(game.id)} class="button primary">
        {t.go}
      </Link>
      <button
        type="button"
        class="button quiet"
        aria-label={t.dismiss}
        onClick={() => markAnswered(game.id)}
      >
        <Icon name="close" />
      </button>
    </div>
  );
}
