import "../app/app.css";
import "./window.css";
import { useLayoutEffect } from "preact/hooks";
import { ThemeSwitch } from "../app/ThemeSwitch";
import { VelhaBoard } from "../games/velha/board";
import { LanguageMenu } from "../i18n/LanguageMenu";
import { useLanguage } from "../i18n/language";
import { useStore } from "../state/store";
import { ConnectionForm, LevelSlider } from "./controls";
import type { WindowLink } from "./link";
import { Results, StatusCard } from "./StatusCard";
import { seatOf, type WindowState } from "./state";

export function WindowPage({ link }: { link: WindowLink }) {
  const state = useStore(link.state);
  const outage = useStore(link.outage);
  const { name } = useLanguage().velha;
  const player = state?.game?.name || state?.game?.mark;

  useLayoutEffect(() => {
    document.title = player ? `${player} · ${name}` : name;
  }, [player, name]);

  return (
    <>
      <header class="header">
        <span class="brand">
          <img src="/icon.svg" alt="" width="30" height="30" />
          Tabuleiro
        </span>
        <div class="header-tools">
          <LanguageMenu />
          <ThemeSwitch />
        </div>
      </header>
      {state && outage !== "unauthorized" ? (
        <Desk state={state} link={link} />
      ) : (
        outage && <Locked />
      )}
    </>
  );
}

function Locked() {
  const t = useLanguage().window;
  return (
    <main class="message-page">
      <h1>{t.locked}</h1>
      <p>{t.lockedHint}</p>
    </main>
  );
}

function Desk({ state, link }: { state: WindowState; link: WindowLink }) {
  const t = useLanguage().window;
  const { name } = useLanguage().velha;
  const roles = state.level === null ? t.roles : t.robotRoles;
  return (
    <main class="window">
      <div class="window-stage">
        <VelhaBoard
          view={state.view}
          legal={Object.keys(state.view.targets)}
          mover={seatOf(state)}
          onAction={(cell) => link.send("move", { turn: state.turn, cell: Number(cell) })}
        />
      </div>
      <div class="window-panel">
        <div class="window-title">
          <h1>{name}</h1>
          <p>{roles[state.remote.kind]}</p>
        </div>
        <StatusCard state={state} link={link} />
        <ConnectionForm state={state} link={link} />
        {state.level !== null && <LevelSlider level={state.level} link={link} />}
        <Results results={state.results} />
      </div>
    </main>
  );
}
