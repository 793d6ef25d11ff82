import { useLanguage } from "../i18n/language";
import { Icon } from "../ui/Icon";
import type { Chat } from "./useChat";

/** Opens and closes the sheet, and counts the unread lines; nothing when there is no sheet. */
export function ChatButton({ chat }: { chat: Chat }) {
  const t = useLanguage().chat;
  const { place, unread } = chat;
  if (place === "docked" || place === "nowhere") return null;
  return (
    <button
      type="button"
      class="button chat-button"
      aria-label={unread > 0 ? t.withUnread(unread) : t.title}
      aria-expanded={place === "open"}
      onClick={() => chat.setOpen(place !== "open")}
    >
      <Icon name="chat" />
      <span class="action-label">{t.title}</span>
      {unread > 0 && <span class="chat-unread">{unread}</span>}
    </button>
  );
}
