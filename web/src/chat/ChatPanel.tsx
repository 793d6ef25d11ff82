import "./chat.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { me } from "../api/identity";
import type { ChatLine, Table } from "../api/types";
import { useAttempt } from "../api/useAttempt";
import { useLanguage } from "../i18n/language";
import { HideLineDialog } from "../moderation/confirmations";
import { ReportDialog } from "../moderation/ReportDialog";
import { BotBadge } from "../players/BotBadge";
import { useStore } from "../state/store";
import type { TableSession } from "../table/session/table-session";
import { Checkbox } from "../ui/Checkbox";
import { Icon } from "../ui/Icon";
import { RefusalNote } from "../ui/RefusalNote";
import { Composer } from "./Composer";
import { chatMuted, muteAuthor, unmuteAuthors } from "./preferences";
import type { Chat } from "./useChat";

/** How near the end a reader must be for a new line to scroll the list. */
const FOLLOW_PX = 40;

interface ChatPanelProps {
  chat: Chat;
  table: Table;
  session: TableSession;
}

/** The chat as a column or as a sheet. A sheet is no modal: the board stays playable behind it. */
export function ChatPanel({ chat, table, session }: ChatPanelProps) {
  const t = useLanguage().chat;
  const isMuted = useStore(chatMuted);
  const switching = useAttempt();
  const panel = useRef<HTMLElement>(null);
  const isSheet = chat.place === "open";
  const isAdmin = Boolean(useStore(me)?.admin);
  const [flagged, setFlagged] = useState<ChatLine | null>(null);
  const unflag = () => setFlagged(null);

  useLayoutEffect(() => {
    if (!isSheet) return;
    const opener = document.activeElement as HTMLElement | null;
    // On a touch screen, focusing the field would raise a keyboard over the lines.
    const field = panel.current?.querySelector<HTMLElement>(".chat-form > input");
    (field && matchMedia("(pointer: fine)").matches ? field : panel.current)?.focus();
    return () => opener?.focus();
  }, [isSheet]);

  return (
    <section
      ref={panel}
      class="chat"
      aria-label={t.title}
      tabIndex={-1}
      data-sheet={isSheet}
      data-own-keys
      onKeyDown={({ key }) => key === "Escape" && !flagged && chat.setOpen(false)}
    >
      <div class="chat-head">
        <h2>{t.title}</h2>
        {table.chat.may_switch && (
          <span title={t.switchInFull}>
            <Checkbox
              label={t.switch}
              checked={table.chat.on}
              onChange={(on) => switching.run(() => session.switchChat(on))}
            />
          </span>
        )}
        <Checkbox label={t.muteAll} checked={isMuted} onChange={(on) => chatMuted.set(on)} />
        {isSheet && (
          <button
            type="button"
            class="button quiet"
            aria-label={t.close}
            onClick={() => chat.setOpen(false)}
          >
            <Icon name="close" />
          </button>
        )}
      </div>
      <Lines
        chat={chat}
        isInviting={table.chat.may_write && !isMuted}
        flag={isAdmin ? "hide" : table.chat.may_read && "report"}
        onFlag={setFlagged}
      />
      {chat.silenced.length > 0 && (
        <button type="button" class="chat-unmute" onClick={() => unmuteAuthors(chat.silenced)}>
          {t.unmute(chat.silenced.length)}
        </button>
      )}
      <RefusalNote refusal={switching.refusal} />
      {isMuted ? (
        <p class="chat-note">{t.allMuted}</p>
      ) : (
        <Composer table={table} session={session} />
      )}
      {flagged && isAdmin && (
        <HideLineDialog
          table={table.id}
          line={flagged}
          onDone={() => session.conversation.hide([flagged.number])}
          onClose={unflag}
        />
      )}
      {flagged && !isAdmin && (
        <ReportDialog
          about={{ table: table.id, line: flagged.number }}
          text={flagged.text}
          identify={() => session.introduce("")}
          onClose={unflag}
        />
      )}
    </section>
  );
}

interface LinesProps {
  chat: Chat;
  isInviting: boolean;
  /** What the visitor can do about a line, if anything. */
  flag: "hide" | "report" | false;
  onFlag(line: ChatLine): void;
}

function Lines({ chat, isInviting, flag, onFlag }: LinesProps) {
  const { chat: t, moderation } = useLanguage();
  const flagLabel = flag === "hide" ? moderation.hideLineOf : moderation.reportLineOf;
  const box = useRef<HTMLElement>(null);
  const isFollowing = useRef(true);
  const last = chat.lines.at(-1);

  useLayoutEffect(() => {
    if (isFollowing.current || last?.mine) box.current?.scrollTo(0, box.current.scrollHeight);
  }, [last?.number]);

  function noteScroll({ scrollHeight, scrollTop, clientHeight }: HTMLElement) {
    isFollowing.current = scrollHeight - scrollTop - clientHeight < FOLLOW_PX;
  }

  // One mute button an author keeps the way through by Tab short.
  const lastOf = new Map(chat.lines.map(({ author, number }) => [author, number]));
  return (
    <section
      ref={box}
      class="chat-lines"
      aria-label={t.messages}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
      tabIndex={0}
      onScroll={(event) => noteScroll(event.currentTarget)}
    >
      {!last && isInviting && <p class="chat-note">{t.empty}</p>}
      {chat.lines.map((line) => (
        <p key={line.number} class="chat-line" data-mine={line.mine}>
          {(flag === "hide" || (flag && !line.mine)) && (
            <button
              type="button"
              aria-label={flagLabel(line.name)}
              title={flagLabel(line.name)}
              onClick={() => onFlag(line)}
            >
              <Icon name={flag === "hide" ? "close" : "flag"} />
            </button>
          )}
          {!line.mine && lastOf.get(line.author) === line.number && (
            <button
              type="button"
              aria-label={t.mute(line.name)}
              title={t.mute(line.name)}
              onClick={() => muteAuthor(line.author)}
            >
              <Icon name="ban" />
            </button>
          )}
          <strong>
            {line.seat === null && <Icon name="eye" />}
            <bdi>{line.name}</bdi>
            <BotBadge of={line} />
          </strong>{" "}
          <bdi class="chat-text">{line.text}</bdi>
        </p>
      ))}
    </section>
  );
}
