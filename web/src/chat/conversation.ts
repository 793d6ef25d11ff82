import type { ChatLine } from "../api/types";
import { Store } from "../state/store";
import { sendLine } from "./requests";

const LINES_KEPT = 200;

/** A table's chat, as this visit has heard it. */
export class Conversation {
  /** Oldest first. */
  readonly lines = new Store<ChatLine[]>([]);
  /** What the visitor has typed and not sent. It outlives a closed panel. */
  readonly draft = new Store("");

  constructor(private readonly tableId: string) {}

  /** Lines may come twice or out of order: by the socket, a reconnection and our own request. */
  add(lines: ChatLine[]): void {
    const byNumber = new Map([...this.lines.value, ...lines].map((line) => [line.number, line]));
    const ordered = [...byNumber.values()].sort((one, other) => one.number - other.number);
    this.lines.set(ordered.slice(-LINES_KEPT));
  }

  /** Empties the draft at once, and puts it back if the server does not take it. */
  async sendDraft(): Promise<void> {
    const text = this.draft.value.trim();
    if (!text) return;
    this.draft.set("");
    try {
      this.add([await sendLine(this.tableId, text)]);
    } catch (error) {
      this.draft.set(`${text} ${this.draft.value}`.trimEnd());
      throw error;
    }
  }
}
