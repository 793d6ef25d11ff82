import { useId, useRef } from "preact/hooks";
import { charter } from "../api/club";
import { me } from "../api/identity";
import type { Table } from "../api/types";
import { useAttempt } from "../api/useAttempt";
import { useLanguage } from "../i18n/language";
import { OwnNameField } from "../setup/fields";
import { playerName } from "../setup/preferences";
import { useStore } from "../state/store";
import type { TableSession } from "../table/session/table-session";
import { Icon } from "../ui/Icon";
import { RefusalNote } from "../ui/RefusalNote";
import type { Conversation } from "./conversation";

const LONGEST_LINE = 300;
const COUNTED_FROM = 200;

/** The field to write in, or why there is none. */
export function Composer({ table, session }: { table: Table; session: TableSession }) {
  const { chat: t, office } = useLanguage();
  const isStranger = useStore(me) === null && table.mine.length === 0;
  const whyOff = useStore(charter).chat ? t.off : office.chatOff;
  if (!table.chat.on) return <p class="chat-note">{whyOff}</p>;
  if (!table.chat.may_read) return <p class="chat-note">{t.playersOnly}</p>;
  if (isStranger) return <Introduction session={session} />;
  if (!table.chat.may_write) return <p class="chat-note">{t.quiet}</p>;
  return <LineForm conversation={session.conversation} />;
}

function Introduction({ session }: { session: TableSession }) {
  const attempt = useAttempt();

  function introduce(event: Event) {
    event.preventDefault();
    void attempt.run(() => session.introduce(playerName.value.trim()));
  }

  return (
    <form class="chat-introduction" onSubmit={introduce}>
      <OwnNameField />
      <button type="submit" class="button">
        {useLanguage().chat.join}
      </button>
      <RefusalNote refusal={attempt.refusal} />
    </form>
  );
}

function LineForm({ conversation }: { conversation: Conversation }) {
  const t = useLanguage().chat;
  const draft = useStore(conversation.draft);
  const attempt = useAttempt();
  const field = useRef<HTMLInputElement>(null);
  const limitsId = useId();
  // The server counts characters, where `maxLength` would count an emoji twice and cut a paste.
  const length = [...draft].length;

  function send(event: Event) {
    event.preventDefault();
    if (!draft.trim()) field.current?.focus();
    void attempt.run(() => conversation.sendDraft());
  }

  return (
    <form class="chat-form" onSubmit={send}>
      <input
        ref={field}
        class="text-input"
        autocomplete="off"
        enterkeyhint="send"
        aria-label={t.message}
        aria-describedby={limitsId}
        aria-invalid={length > LONGEST_LINE}
        placeholder={t.placeholder}
        value={draft}
        onInput={(event) => conversation.draft.set(event.currentTarget.value)}
      />
      <button type="submit" class="button primary" aria-label={t.send} aria-disabled={attempt.busy}>
        <Icon name="send" />
      </button>
      <RefusalNote refusal={attempt.refusal} />
      <small id={limitsId} data-over={length > LONGEST_LINE}>
        {length >= COUNTED_FROM ? `${length}/${LONGEST_LINE}` : t.limits(LONGEST_LINE)}
      </small>
    </form>
  );
}
