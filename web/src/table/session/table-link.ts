import { Refusal } from "../../api/http";
import { LiveLink } from "../../api/live-link";
import { amendTable } from "../../api/table-changes";
import type {
  ActionMessage,
  ChallengesMessage,
  ChatHiddenMessage,
  ChatMessage,
  GamesMessage,
  LiveMessage,
  NumberedAction,
  PresenceMessage,
  ReplyMessage,
  Table,
} from "../../api/types";

/** A clock may be running, so an action waits far less for the socket than the link itself does. */
const ANSWER_MS = 1000;

/** These may be true only of the session that opened the socket. A POST carries the present one. */
const OF_THE_SESSION = ["unauthorized", "not_your_seat"];

const EXTRAS = "chat=true&presence=true&changes=true&games=true&challenges=true";

interface LinkPorts {
  post(action: NumberedAction): Promise<Table>;
  /** A whole table, from the socket or in answer to a POST. It must not be altered. */
  onTable(table: Table): void;
  onNews(message: ChatMessage | ChatHiddenMessage | PresenceMessage): void;
  onChallenges(message: ChallengesMessage): void;
  /** The visitor's other games and this one, as the present socket has told them. */
  onGames(others: GamesMessage | null, table: Table | null): void;
  onConnection(isUp: boolean): void;
  /** The table cannot be watched, and the link has stopped trying. */
  onRefusal(refusal: Refusal): void;
}

/** An action that went on the socket. */
interface Errand {
  action: NumberedAction;
  accept(): void;
  refuse(refusal: Refusal): void;
  timer: number;
  /** The first that includes the action, once the reply has told it. */
  revision?: number;
  isPosted?: boolean;
}

/** A table's socket: it turns changes into whole tables, and carries actions whenever it can. */
export class TableLink {
  private readonly link: LiveLink<LiveMessage, ActionMessage>;
  /** The last table that the present socket sent, which its next changes are relative to. */
  private copy: Table | null = null;
  private others: GamesMessage | null = null;
  /** By id, those that the present socket has yet to answer. */
  private readonly errands = new Map<ReplyMessage["id"], Errand>();
  private lastId = 0;

  constructor(
    id: string,
    private readonly ports: LinkPorts,
  ) {
    this.link = new LiveLink(`/tables/${id}/live?${EXTRAS}`, {
      onMessage: (message) => this.receive(message),
      onClose: () => this.forgetSocket(),
      onDrop: () => ports.onConnection(false),
      onRefusal: (refusal) => ports.onRefusal(refusal),
    });
  }

  /** Replaces the socket, if there is one. */
  open(): void {
    this.link.open();
  }

  close(): void {
    this.link.close();
  }

  /** Resolves once `onTable` has had a table that includes `action`. Rejects with a `Refusal`. */
  act(action: NumberedAction): Promise<void> {
    const id = ++this.lastId;
    const holdsSeat = this.copy?.mine.some(({ seat }) => seat === action.seat);
    if (!holdsSeat || !this.link.send({ type: "action", id, ...action })) return this.post(action);
    return new Promise((accept, refuse) => {
      const timer = setTimeout(() => this.repeatByPost(id), ANSWER_MS);
      this.errands.set(id, { action, accept, refuse, timer });
    });
  }

  private async post(action: NumberedAction): Promise<void> {
    this.ports.onTable(await this.ports.post(action));
  }

  /** The socket may still answer first. The action's number makes the second copy harmless. */
  private repeatByPost(id: ReplyMessage["id"]): void {
    const errand = this.errands.get(id);
    if (!errand || errand.isPosted) return;
    errand.isPosted = true;
    clearTimeout(errand.timer);
    void this.post(errand.action)
      .then(errand.accept, errand.refuse)
      .then(() => {
        // A socket that a later request has overtaken would not bring the rival's move either.
        if (this.errands.has(id)) this.open();
      });
  }

  private forgetSocket(): void {
    this.copy = null;
    this.keepOthers(null);
    for (const id of this.errands.keys()) this.repeatByPost(id);
    this.errands.clear();
  }

  private receive(message: LiveMessage): void {
    this.ports.onConnection(true);
    if (message.type === "table") this.keep(message.table);
    if (message.type === "table_changes" && this.copy) {
      this.keep(amendTable(this.copy, message.table));
    }
    if (message.type === "games") this.keepOthers(message);
    if (message.type === "challenges") this.ports.onChallenges(message);
    if (message.type === "reply") this.takeReply(message);
    if (message.type === "chat" || message.type === "chat_hidden" || message.type === "presence")
      this.ports.onNews(message);
  }

  private keep(table: Table): void {
    this.copy = table;
    this.ports.onTable(table);
    this.ports.onGames(this.others, table);
    this.acceptThoseIncluded();
  }

  private keepOthers(others: GamesMessage | null): void {
    this.others = others;
    this.ports.onGames(others, this.copy);
  }

  private takeReply(reply: ReplyMessage): void {
    const errand = this.errands.get(reply.id);
    if (!errand) return;
    if ("revision" in reply) {
      errand.revision = reply.revision;
      // No table follows the reply to a repeated action.
      this.acceptThoseIncluded();
    } else if (OF_THE_SESSION.includes(reply.error.code)) {
      this.repeatByPost(reply.id);
    } else {
      this.end(reply.id, errand).refuse(new Refusal(reply.error.code, reply.error.message));
    }
  }

  private acceptThoseIncluded(): void {
    for (const [id, errand] of this.errands) {
      const { revision = Number.POSITIVE_INFINITY } = errand;
      if (this.copy && revision <= this.copy.revision) this.end(id, errand).accept();
    }
  }

  private end(id: ReplyMessage["id"], errand: Errand): Errand {
    clearTimeout(errand.timer);
    this.errands.delete(id);
    return errand;
  }
}
