import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ChatLine, Table } from "../api/types";
import { useLanguage } from "../i18n/language";
import { useStore } from "../state/store";
import { useAnnouncement, withdrawAnnouncement } from "../ui/Announcer";
import { useMediaQuery } from "../ui/useMediaQuery";
import type { Conversation } from "./conversation";
import { chatMuted, markRead, mutedAuthors, readMarks } from "./preferences";

const ROOM_TO_DOCK = "(min-width: 1200px) and (min-height: 481px)";

export interface Chat {
  /** `docked` is a column beside the board; the other two have a button that opens a sheet. */
  place: "docked" | "open" | "closed" | "nowhere";
  setOpen(isOpen: boolean): void;
  /** Without those that are muted, and each with the name to show. */
  lines: ChatLine[];
  /** The muted authors who have written here. */
  silenced: string[];
  unread: number;
}

interface ChatOptions {
  table: Table;
  names: string[];
  mayDock: boolean;
}

/** Where the chat goes and what it shows. It also reads new lines out. */
export function useChat(conversation: Conversation, { table, names, mayDock }: ChatOptions): Chat {
  const t = useLanguage().chat;
  const all = useStore(conversation.lines);
  const authors = useStore(mutedAuthors);
  const isMuted = useStore(chatMuted);
  const [, lastRead = 0] = useStore(readMarks).find(([id]) => id === table.id) ?? [];
  const [isOpen, setOpen] = useState(false);
  const isWanted = hasCompany(table) && (table.chat.on || table.chat.may_switch);
  // Docking is settled on arrival, since a column that came or went would move the board.
  const [wasWanted] = useState(isWanted);
  const isDocked = useMediaQuery(ROOM_TO_DOCK) && mayDock && wasWanted;

  const nameOf = ({ seat, name }: ChatLine) =>
    name || (seat !== null && names[seat]) || t.spectator;
  const lines = all
    .filter(({ mine, author }) => mine || !(isMuted || authors.includes(author)))
    .map((line) => ({ ...line, name: nameOf(line) }));
  const unread = lines.filter(({ mine, number }) => !mine && number > lastRead);
  const news = unread.at(-1);
  const newest = all.at(-1)?.number ?? 0;

  const spoken = (line: ChatLine) => `${nameOf(line)}: ${line.text}`;
  useAnnouncement(news ? spoken(news) : "", news?.number);
  const before = useRef(all);
  useLayoutEffect(() => {
    const hidden = before.current.filter(({ number }) => conversation.isHidden(number));
    for (const line of hidden) withdrawAnnouncement(spoken(line));
    before.current = all;
  }, [all]);
  useLayoutEffect(() => {
    if ((isDocked || isOpen) && newest > lastRead) markRead(table.id, newest);
  }, [isDocked, isOpen, newest]);

  function place(): Chat["place"] {
    if (isDocked) return "docked";
    if (isOpen) return "open";
    return isWanted || all.length > 0 ? "closed" : "nowhere";
  }

  const silenced = authors.filter((author) => all.some((line) => line.author === author));
  return { place: place(), setOpen, lines, silenced, unread: unread.length };
}

/** Whether a person at another screen plays here. */
function hasCompany({ seats, mine, imported }: Table): boolean {
  return !imported && seats.filter(({ kind }) => kind !== "bot").length > mine.length;
}
