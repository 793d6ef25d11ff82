import { useRef, useState } from "preact/hooks";
import { Refusal } from "../api/http";
import type { Table } from "../api/types";
import { Link } from "../app/navigation";
import { AwaitedChallenge, useRivalAt } from "../challenges/ChallengeButton";
import { ChatButton } from "../chat/ChatButton";
import type { Chat } from "../chat/useChat";
import type { Game } from "../games/game";
import { useLanguage } from "../i18n/language";
import { AwaitedPlayOn } from "../practice/AwaitedPlayOn";
import { hasEngine, useAssistance } from "../study/assistance";
import { HintButton } from "../study/HintButton";
import { AnalyseLink, ExportButton, RetryLink, ReviewLink } from "../study/TableLinks";
import { TournamentBar } from "../tournament/TournamentBar";
import { Icon } from "../ui/Icon";
import { useMediaQuery } from "../ui/useMediaQuery";
import { useOverflow } from "../ui/useOverflow";
import { ActionButton } from "./ActionButton";
import { DrawDialog } from "./DrawDialog";
import { MoreDialog } from "./MoreDialog";
import { OfferButton } from "./OfferButton";
import { ResignDialog } from "./ResignDialog";
import { RulesDialog } from "./RulesDialog";
import type { Frame } from "./session/playback";
import type { TableSession } from "./session/table-session";

/** Where a `full` stage leaves room for three buttons at most. */
const CRAMPED = "(max-width: 720px)";

type DialogName = "rules" | "resign" | "draw" | "more" | "challenge" | "play-on" | "try-again";

interface TableActionsProps {
  game: Game;
  frame: Frame;
  names: string[];
  session: TableSession;
  chat: Chat;
  onExit(): void;
  /** Given while a finished game's replay is not on show. */
  onRewatch?(): void;
}

/** The row of buttons, and the dialogs that they open. */
export function TableActions(props: TableActionsProps) {
  const { game, frame, names, session, chat, onRewatch } = props;
  const t = useLanguage().table;
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const isCramped = useMediaQuery(CRAMPED) && game.stage === "full";
  const { table, settled } = frame;
  const isPlaying = table.status === "playing" && table.mine.length > 0;
  const isOver = table.status === "over" && settled;
  const close = () => setDialog(null);
  const rival = useRivalAt(table);
  const { challenge } = useLanguage().challenges;
  const { playOn, tryAgain } = useLanguage().starts;
  const mayPractise = useAssistance() && isOver && hasEngine(table);
  const isOwnPractice = table.opening === "position" && table.mine.length > 0;
  const offering = { table, session, onUsed: close };

  function rewatch() {
    close();
    onRewatch?.();
  }

  function exit() {
    close();
    props.onExit();
  }

  // In the order in which they leave for More when the row is full.
  const lesser = [
    <ActionButton key="rules" icon="book" label={t.rules} onClick={() => setDialog("rules")} />,
    isOver && rival && (
      <ActionButton
        key="challenge"
        icon="swords"
        label={challenge}
        onClick={() => setDialog("challenge")}
      />
    ),
    isPlaying && (
      <HintButton key="hint" table={table} onRefusal={(refusal) => session.report(refusal)} />
    ),
    isPlaying && (
      <OfferButton
        key="takeback"
        {...offering}
        kind="takeback"
        isExpected={game.stage === "framed" && !table.tournament}
      />
    ),
    isPlaying && (
      <OfferButton
        key="draw"
        {...offering}
        kind="draw"
        onPropose={table.mine.length > 1 ? () => setDialog("draw") : undefined}
      />
    ),
    isPlaying && (
      <ActionButton key="resign" icon="flag" label={t.resign} onClick={() => setDialog("resign")} />
    ),
    isOver && <ReviewLink key="review" table={table} />,
    isOver && <RetryLink key="retry" table={table} />,
    onRewatch && <ActionButton key="rewatch" icon="play" label={t.rewatch} onClick={rewatch} />,
  ];
  const row = useRef<HTMLDivElement>(null);
  const overflow = useOverflow(row, lesser.length, `${useLanguage().tag} ${table.status}`);
  const underMore = isCramped ? lesser.length : overflow;

  return (
    <>
      <div ref={row} class="table-actions">
        {lesser.slice(underMore)}
        <MainAction frame={frame} session={session} />
        {mayPractise && isOwnPractice && (
          <ActionButton
            icon="again"
            label={tryAgain}
            primary
            onClick={() => setDialog("try-again")}
          />
        )}
        <TournamentBar table={table} settled={settled} />
        <ChatButton chat={chat} />
        <ActionButton icon="more" label={t.more} onClick={() => setDialog("more")} />
      </div>
      {dialog === "rules" && <RulesDialog game={game} onClose={close} />}
      {dialog === "challenge" && rival && (
        <AwaitedChallenge {...rival} game={table.game} onClose={close} />
      )}
      {dialog === "more" && (
        <MoreDialog table={table} session={session} isOver={isOver} onClose={close}>
          {lesser.slice(0, underMore)}
          {isOver && <AnalyseLink table={table} at={session.replay.position.value ?? undefined} />}
          {mayPractise && (
            <ActionButton icon="bot" label={playOn} onClick={() => setDialog("play-on")} />
          )}
          {isOver && <ExportButton table={table} />}
          {isPlaying && <ActionButton icon="home" label={t.exit} onClick={exit} />}
        </MoreDialog>
      )}
      {(dialog === "play-on" || dialog === "try-again") && (
        <AwaitedPlayOn
          game={table.game}
          start={table.start}
          log={table.log.slice(
            0,
            dialog === "try-again" ? table.opening_length : movesToPlayOn(table, session),
          )}
          seat={dialog === "try-again" ? table.mine[0]?.seat : undefined}
          onClose={close}
        />
      )}
      {dialog === "draw" && isPlaying && (
        <DrawDialog table={table} session={session} onClose={close} />
      )}
      {dialog === "resign" && isPlaying && (
        <ResignDialog
          game={game}
          table={table}
          names={names}
          onResign={(seat) => session.resign(seat)}
          onClose={close}
        />
      )}
    </>
  );
}

/** Those on show in the replay, but for a last one that ended the game. */
function movesToPlayOn({ log, ending }: Table, { replay }: TableSession): number {
  const playable = ending === "rules" ? log.length - 1 : log.length;
  return Math.min(replay.position.value ?? playable, playable);
}

/** The one action that suits the moment, if there is one. */
function MainAction({ frame, session }: { frame: Frame; session: TableSession }) {
  const t = useLanguage().table;
  const { nextGame } = useLanguage().offers;
  const { table, hold, settled } = frame;
  const seat = table.mine[0]?.seat;

  if (table.may_stop) {
    const stop = () => session.stop().catch((error) => session.report(Refusal.from(error)));
    return <ActionButton icon="close" label={t.stop} onClick={stop} />;
  }
  if (hold === "until-settled" && !settled) {
    return (
      <ActionButton icon="skip" label={t.skip} onClick={() => session.playback.settle(table)} />
    );
  }
  if (table.tournament) return null;
  if (table.rematch) {
    return (
      <Link href={`/t/${table.rematch}`} class="button primary">
        <Icon name="arrow" />
        <span class="action-label">{nextGame}</span>
      </Link>
    );
  }
  if (seat === undefined || table.ending === "cancelled") {
    return (
      <Link href="/" class="button">
        <Icon name="home" />
        <span class="action-label">{t.otherGames}</span>
      </Link>
    );
  }
  if (table.status === "waiting") {
    const isHost = table.mine.some((mine) => mine.seat === table.host);
    const leave = () => session.resign(seat).catch((error) => session.report(Refusal.from(error)));
    return <ActionButton icon="close" label={isHost ? t.cancel : t.leaveSeat} onClick={leave} />;
  }
  const isOver = table.status === "over" && settled;
  return isOver ? <OfferButton kind="rematch" table={table} session={session} /> : null;
}
