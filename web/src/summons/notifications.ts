// The browser's notifications. They only repeat what the page shows, so any of them may fail.
import { useEffect } from "preact/hooks";
import type { OwnTable } from "../api/types";
import { navigate } from "../app/navigation";
import { myChallenges, wantsNotifications } from "../challenges/news";
import { headlineOf, termsLine } from "../challenges/wording";
import { findGame } from "../games";
import { type Language, shownLanguage } from "../i18n/language";
import { gamesNews } from "../lobby/feeds";
import { tablePath } from "../lobby/paths";

/** Each tab of the club holds this while it is in view. */
const IN_VIEW = "tabuleiro.in-view";

/** By the id of their challenge or table. */
const standing = new Map<string, Notification>();

function withdraw(id: string): void {
  const notification = standing.get(id);
  if (notification && "close" in notification) notification.close();
  standing.delete(id);
}

async function isAnyTabInView(): Promise<boolean> {
  if (!document.hidden) return true;
  const { held = [] } = "locks" in navigator ? await navigator.locks.query() : {};
  return held.some(({ name }) => name === IN_VIEW);
}

/** The id is also its tag, by which the browser shows one where several tabs tell of it. */
async function notify(id: string, title: string, body: string, path?: string): Promise<void> {
  if (!wantsNotifications.value || !("Notification" in window)) return;
  try {
    if (window.Notification.permission !== "granted" || (await isAnyTabInView())) return;
    withdraw(id);
    const notification = new Notification(title, { body, tag: id, icon: "/icon-192.png" });
    notification.onclick = () => {
      focus();
      if (path) navigate(path);
    };
    standing.set(id, notification);
  } catch {
    // Android allows no notification outside a service worker.
  }
}

function followView(): () => void {
  let release = () => {};
  function note() {
    release();
    if (document.hidden) return;
    for (const id of standing.keys()) withdraw(id);
    if (!("locks" in navigator)) return;
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    navigator.locks.request(IN_VIEW, { mode: "shared" }, () => released).catch(() => {});
  }
  note();
  document.addEventListener("visibilitychange", note);
  return () => {
    release();
    document.removeEventListener("visibilitychange", note);
  };
}

function followChallenges(): () => void {
  let known: string[] = [];
  function tell() {
    const lang = shownLanguage.value as Language;
    const incoming = myChallenges.value?.incoming ?? [];
    const ids = incoming.map(({ id }) => id);
    for (const id of known) if (!ids.includes(id)) withdraw(id);
    for (const challenge of incoming.filter(({ id }) => !known.includes(id))) {
      notify(challenge.id, headlineOf(challenge, true, lang), termsLine(challenge, lang));
    }
    known = ids;
  }
  tell();
  return myChallenges.subscribe(tell);
}

function newsOf(game: OwnTable, before: OwnTable | undefined, lang: Language): string | null {
  if (game.status !== "playing" || game.my_seats.length === 0) return null;
  if (before?.status !== "playing") return lang.summons[game.tournament ? "tournament" : "started"];
  return game.my_turn && !before.my_turn ? lang.lobby.yourTurn : null;
}

function followGames(): () => void {
  let known = gamesNews.value;
  return gamesNews.subscribe((games) => {
    const lang = shownLanguage.value as Language;
    for (const game of (known && games) ?? []) {
      const news = newsOf(
        game,
        known?.find(({ id }) => id === game.id),
        lang,
      );
      const name = findGame(game.game)?.strings(lang).name ?? game.game;
      if (news) notify(game.id, news, name, tablePath(game.id));
    }
    known = games;
  });
}

/** Tells of a challenge, a game that starts and a turn, while no tab of the club is in view. */
export function useNotifications(): void {
  useEffect(followView, []);
  useEffect(followChallenges, []);
  useEffect(followGames, []);
}
