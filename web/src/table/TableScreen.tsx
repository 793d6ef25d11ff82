import "./layout.css";
import "./full-layout.css";
import "./panels.css";
import "./moves.css";
import "./actions.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { navigate, usePageTitle } from "../app/navigation";
import { ChatPanel } from "../chat/ChatPanel";
import { useChat } from "../chat/useChat";
import { ClockLabel } from "../clock/ClockLabel";
import { SeatClock } from "../clock/SeatClock";
import type { Game } from "../games/game";
import { useLanguage } from "../i18n/language";
import { forgetInviteKey } from "../invite/address";
import { InviteCard } from "../invite/InviteCard";
import { JoinCard } from "../invite/JoinCard";
import { RatedBadge } from "../players/RatedBadge";
import { AbsencePrompt } from "../presence/AbsencePrompt";
import { ExitDialog } from "../presence/ExitDialog";
import { PresenceMark } from "../presence/PresenceMark";
import { ReplayBar } from "../replay/ReplayBar";
import { useStore } from "../state/store";
import { Announcer, useAnnouncement } from "../ui/Announcer";
import { MoveList } from "./MoveList";
import { OfferPrompt } from "./OfferPrompt";
import { OpeningBadge } from "./OpeningBadge";
import { PlayerBars } from "./PlayerBars";
import { StatusBox } from "./StatusBox";
import type { Frame } from "./session/playback";
import type { Arrival, TableSession } from "./session/table-session";
import { TableActions } from "./TableActions";
import { useRematch } from "./useRematch";
import { seatNames, statusOf } from "./wording";

interface TableScreenProps {
  game: Game;
  frame: Frame;
  arrival: Arrival;
  session: TableSession;
}

export function TableScreen({ game, frame, arrival, session }: TableScreenProps) {
  const { table } = frame;
  const { replay } = session;
  const lang = useLanguage();
  const pending = useStore(session.outbox.pending);
  const replayed = useStore(replay.playback.frame);
  const isPaused = useStore(replay.isPaused);
  const shown = replayed ?? frame;
  const playback = replayed ? replay.playback : session.playback;
  const names = seatNames(game, table, lang);
  const status = statusOf(game, frame, lang, replayed?.table);
  const title = game.strings(lang).name;
  const isWaiting = table.status === "waiting";
  const isFramed = game.stage === "framed";
  // A full stage has to shrink for the replay, which it does only on arrival or on request.
  const [wantsReplay, setWantsReplay] = useState(isFramed || table.status === "over");
  const mayReplay = table.status === "over" && frame.settled && table.log.length > 0;
  const [isExiting, setExiting] = useState(false);
  const isPlaying = arrival.table.status === "playing" && arrival.table.mine.length > 0;
  const exit = () => (isPlaying ? setExiting(true) : navigate("/"));
  const hasReplay = mayReplay && wantsReplay;

  usePageTitle(status.headline ? `${status.headline} · ${title}` : title);
  useRematch(frame, replay);
  useLayoutEffect(() => {
    if (!isWaiting) forgetInviteKey();
  }, [isWaiting]);
  useAnnouncement(game.narrate?.(shown, lang) ?? "", shown.table);
  useAnnouncement([status.headline, status.detail].filter(Boolean).join(" — "));
  const chat = useChat(session.conversation, { table: arrival.table, names, mayDock: isFramed });

  function clockOf(seat: number) {
    // Records keep no times, so the clocks can tell only how the game ended.
    if (replayed && !replayed.table.outcome) return null;
    const hurry = () => session.playback.catchUp();
    return <SeatClock arrival={arrival} seat={seat} name={names[seat] ?? ""} onLow={hurry} />;
  }

  function presenceOf(seat: number) {
    return (
      <PresenceMark session={session} table={arrival.table} seat={seat} name={names[seat] ?? ""} />
    );
  }

  return (
    <main
      class="table-screen"
      data-stage={game.stage}
      data-status={table.status}
      data-moves={shown.table.log.length}
      data-replay={hasReplay}
      data-chat={chat.place}
    >
      <Announcer />
      <h1 class="table-title">
        {title} <RatedBadge table={table} /> <OpeningBadge table={table} />{" "}
        {table.clock && <ClockLabel clock={table.clock} />}
      </h1>
      {isFramed && (
        <PlayerBars
          game={game}
          frame={shown}
          table={table}
          names={names}
          clockOf={clockOf}
          presenceOf={presenceOf}
        />
      )}
      <div class="stage" inert={isWaiting}>
        <game.Board
          table={shown.table}
          previous={shown.previous}
          names={names}
          pending={pending}
          settled={shown.settled}
          paused={isPaused}
          clockOf={clockOf}
          presenceOf={presenceOf}
          exit={exit}
          act={(seat, action) => session.act(seat, action)}
          onSettled={() => playback.settle(shown.table)}
          catchUp={() => playback.catchUp()}
        />
      </div>
      {isWaiting && (
        <div class="stage-overlay">
          {table.mine.length > 0 ? (
            <InviteCard tableId={table.id} />
          ) : (
            <JoinCard game={game} table={table} onJoin={(name, key) => session.join(name, key)} />
          )}
        </div>
      )}
      <StatusBox
        status={status}
        table={table}
        names={names}
        isFramed={isFramed}
        session={session}
      />
      <OfferPrompt table={table} names={names} session={session} />
      <AbsencePrompt table={table} names={names} session={session} />
      {isExiting && isPlaying && (
        <ExitDialog table={arrival.table} session={session} onClose={() => setExiting(false)} />
      )}
      {(isFramed || hasReplay) && (
        <MoveList game={game} table={table} replay={replay} isReplayable={hasReplay} />
      )}
      {hasReplay && <ReplayBar replay={replay} moves={table.log.length} />}
      <TableActions
        game={game}
        frame={frame}
        names={names}
        session={session}
        chat={chat}
        onExit={exit}
        onRewatch={mayReplay && !wantsReplay ? () => setWantsReplay(true) : undefined}
      />
      {(chat.place === "docked" || chat.place === "open") && (
        <ChatPanel chat={chat} table={arrival.table} session={session} />
      )}
    </main>
  );
}
