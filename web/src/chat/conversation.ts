import { Refusal } from "../api/http";
import type { ChatLine } from "../api/types";
import { Store } from "../state/store";
import { type KeyedLine, sendLine } from "./requests";

const LINES_KEPT = 200;
const MOST_TRIES = 8;
const RETRY_MS = 1000;

/** A table's chat, as this visit has heard it. */
export class Conversation {
  /** Oldest first. */
  readonly lines = new Store<ChatLine[]>([]);
  /** What the visitor has typed and not sent. It outlives a closed panel. */
  readonly draft = new Store("");
  /** The last line that was given up on. It may have arrived, so it keeps its key if sent again. */
  private unconfirmed: KeyedLine | null = null;
  /** The numbers of the lines that an admin has hidden. A late reply may still bring one. */
  private readonly hidden = new Set<number>();

  constructor(private readonly tableId: string) {}

  /** Lines may come twice or out of order: by the socket, a reconnection and our own request. */
  add(lines: ChatLine[]): void {
    const byNumber = new Map([...this.lines.value, ...lines].map((line) => [line.number, line]));
    const ordered = [...byNumber.values()].sort((one, other) => one.number - other.number);
    this.lines.set(ordered.filter(({ number }) => !this.hidden.has(number)).slice(-LINES_KEPT));
  }

  isHidden(number: number): boolean {
    return this.hidden.has(number);
  }

  hide(numbers: number[]): void {
    for (const number of numbers) this.hidden.add(number);
    this.add([]);
  }

  /** Empties the draft at once, and puts it back if the server does not take it. */
  async sendDraft(): Promise<void> {
    const text = this.draft.value.trim();
    if (!text) return;
    this.draft.set("");
    const line = this.unconfirmed?.text === text ? this.unconfirmed : { text, key: newKey() };
    try {
      this.add([await this.deliver(line)]);
      this.unconfirmed = null;
    } catch (error) {
      // A line that was hidden did arrive.
      const hasArrived = Refusal.from(error).code === "line_hidden";
      this.unconfirmed = hasArrived ? null : line;
      if (!hasArrived) this.draft.set(`${text} ${this.draft.value}`.trimEnd());
      throw error;
    }
  }

  private async deliver(line: KeyedLine): Promise<ChatLine> {
    for (let tries = 1; ; tries++) {
      try {
        return await sendLine(this.tableId, line);
      } catch (error) {
        if (tries === MOST_TRIES || !Refusal.from(error).isTemporary) throw error;
        await new Promise((resume) => setTimeout(resume, RETRY_MS));
      }
    }
  }
}

/** Not `randomUUID`, which a club on plain HTTP lacks. */
function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}
