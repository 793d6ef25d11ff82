import { Refusal } from "../../api/http";
import { ensureIdentity } from "../../api/identity";
import {
  claimAbsence,
  joinTable,
  type OfferVerb,
  resignSeat,
  sendAction,
  sendOffer,
  stopTable,
} from "../../api/tables";
import type { MySeat, OfferKind, Presence, Table } from "../../api/types";
import { takeChallenges } from "../../challenges/news";
import { Conversation } from "../../chat/conversation";
import { switchChat } from "../../chat/requests";
import type { Hold, Step } from "../../games/game";
import { takeGamesFromTable } from "../../lobby/feeds";
import { Replay } from "../../replay/replay";
import { fetchStep } from "../../replay/requests";
import { Store } from "../../state/store";
import { Outbox } from "./outbox";
import { Playback } from "./playback";
import { TableLink } from "./table-link";

const REFUSAL_SHOWN_MS = 5000;

/** A table, and when it came by `performance.now()`, which no change of the date can move. */
export interface Arrival {
  table: Table;
  at: number;
}

/** One visit to a table: what the server sends, what is on show, and what we have sent. */
export class TableSession {
  readonly reconnecting = new Store(false);
  /** Why the table cannot be watched at all. */
  readonly failure = new Store<Refusal | null>(null);
  /** A recent refusal; it clears by itself. */
  readonly refusal = new Store<Refusal | null>(null);
  /** The newest table, which the playback may not have reached. Clocks and chat follow it. */
  readonly latest = new Store<Arrival | null>(null);
  readonly presence = new Store<Presence | null>(null);
  readonly playback: Playback;
  readonly outbox: Outbox;
  readonly replay: Replay;
  readonly conversation: Conversation;
  private readonly link: TableLink;
  private isOpen = false;

  constructor(
    private readonly id: string,
    holdOf: (step: Step) => Hold,
  ) {
    const onRefusal = (refusal: Refusal) => this.report(refusal);
    this.playback = new Playback(holdOf);
    this.conversation = new Conversation(id);
    this.replay = new Replay({ holdOf, load: (moves) => fetchStep(id, moves), onRefusal });
    this.outbox = new Outbox({ send: (action) => this.link.act(action), onRefusal });
    this.link = new TableLink(id, {
      post: (action) => sendAction(id, action),
      onTable: (table) => this.receive(table),
      onNews: (message) => {
        if (message.type === "presence") this.presence.set(message.presence);
        else if (message.type === "chat") this.conversation.add(message.lines);
        else this.conversation.hide(message.hidden);
      },
      onGames: takeGamesFromTable,
      onChallenges: takeChallenges,
      onConnection: (isUp) => this.reconnecting.set(!isUp),
      onRefusal: (refusal) => this.failure.set(refusal),
    });
    this.playback.frame.subscribe((frame) => {
      if (frame) this.outbox.acknowledge(frame.table);
    });
  }

  open(): void {
    this.isOpen = true;
    this.link.open();
    document.addEventListener("visibilitychange", this.refreshOnReturn);
  }

  close(): void {
    this.isOpen = false;
    document.removeEventListener("visibilitychange", this.refreshOnReturn);
    this.link.close();
    this.playback.stop();
    this.replay.stop();
    this.outbox.clear();
  }

  act(seat: number, action: string): void {
    const frame = this.playback.frame.value;
    if (frame) this.outbox.add(frame.table, seat, action);
  }

  /** Takes the first open seat. */
  async join(name: string, invite: string | null): Promise<void> {
    try {
      await this.withNewLink(async () => this.receive(await joinTable(this.id, name, invite)));
    } catch (error) {
      // The card that asked is about to go when the table has filled, so say it here too.
      this.report(Refusal.from(error));
      throw error;
    }
  }

  /** Gives a spectator whom the server does not know an identity to chat with. */
  introduce(name: string): Promise<void> {
    return this.withNewLink(() => ensureIdentity(name));
  }

  async resign(seat: number): Promise<void> {
    this.receive(await resignSeat(this.id, seat));
  }

  async stop(): Promise<void> {
    const table = await stopTable(this.id);
    this.receive(table);
    // Bots play faster than their moves are shown.
    this.playback.jumpTo({ table, previous: null });
  }

  /** Acts on the absence of the person in `seat`. A refusal is reported, not thrown. */
  async claim(seat: number): Promise<void> {
    try {
      this.receive(await claimAbsence(this.id, seat));
    } catch (error) {
      this.report(Refusal.from(error));
    }
  }

  /** Makes, answers or withdraws an offer. A refusal is reported, not thrown. */
  async negotiate(verb: OfferVerb, kind: OfferKind, { seat, n }: MySeat): Promise<void> {
    const isNumbered = verb === "offer" && kind === "takeback";
    try {
      this.receive(await sendOffer(this.id, verb, { seat, kind, n: isNumbered ? n : undefined }));
    } catch (error) {
      this.report(Refusal.from(error));
    }
  }

  async switchChat(on: boolean): Promise<void> {
    this.receive(await switchChat(this.id, on));
  }

  /** Shows a refusal for a few seconds. */
  report(refusal: Refusal): void {
    this.refusal.set(refusal);
    setTimeout(() => {
      if (this.refusal.value === refusal) this.refusal.set(null);
    }, REFUSAL_SHOWN_MS);
  }

  /** A socket learns who we are only on connecting, so `work` that changes this needs another. */
  private async withNewLink(work: () => Promise<void>): Promise<void> {
    this.link.close();
    try {
      await work();
    } finally {
      if (this.isOpen) this.link.open();
    }
  }

  /** Timers stand still while a device sleeps, and another tab may have taken a seat meanwhile. */
  private readonly refreshOnReturn = (): void => {
    if (!document.hidden && !this.failure.value) this.link.open();
  };

  private receive(sent: Table): void {
    const known = this.latest.value?.table;
    // A finished game no longer names an unlisted tournament, but whoever watched it came from there.
    const table = { ...sent, tournament: sent.tournament ?? known?.tournament ?? null };
    const order = compare(table, known);
    if (!this.isOpen || order < 0) return;
    this.latest.set({ table, at: performance.now() });
    if (order > 0) this.playback.add(table);
  }
}

/** Positive if `table` is news, and zero if only its time is. */
function compare(table: Table, known: Table | undefined): number {
  // Revisions count what one viewer may see, so they do not compare once our seats change.
  if (table.mine.length !== known?.mine.length) return 1;
  // Someone who is renamed changes the seats and not the revision.
  const isReseated = JSON.stringify(table.seats) !== JSON.stringify(known.seats);
  return table.revision - known.revision || Number(isReseated);
}
