import { API_ROOT, Refusal, refusalHeard } from "./http";
import type { ErrorMessage, HeartbeatMessage } from "./types";

const SILENCE_MS = 8000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 2000;

/** What every feed may send besides its own messages. */
type Signal = HeartbeatMessage | ErrorMessage;

interface LinkListener<Message> {
  /** Never a heartbeat or an error. A later server may send types that are unknown here. */
  onMessage(message: Message): void;
  /** A socket is gone, for whatever reason, and nothing more will come from it. */
  onClose?(): void;
  /** The link broke or went silent. The next `onMessage` means that it is back. */
  onDrop(): void;
  /** The feed cannot be watched, and the link has stopped trying. */
  onRefusal(refusal: Refusal): void;
}

/** A WebSocket at a path of the API, which reconnects by itself between `open` and `close`. */
export class LiveLink<Message extends { type: string }, Outgoing = never> {
  private socket: WebSocket | null = null;
  /** Watches for silence while there is a socket; otherwise waits to reconnect. */
  private timer: number | undefined;
  private retryMs = FIRST_RETRY_MS;

  constructor(
    private readonly path: string,
    private readonly listener: LinkListener<Message>,
  ) {}

  open(): void {
    this.close();
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    const url = `${scheme}://${location.host}${API_ROOT}${this.path}`;
    this.socket = new WebSocket(url);
    this.socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    this.socket.onclose = () => this.drop();
    this.watchForSilence();
  }

  close(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onmessage = null;
    this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
    this.listener.onClose?.();
  }

  /** False if no socket is open. True does not mean that the message will arrive. */
  send(message: Outgoing): boolean {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(JSON.stringify(message));
    return true;
  }

  private receive(message: Message | Signal): void {
    this.watchForSilence();
    if (!isSignal(message)) {
      this.retryMs = FIRST_RETRY_MS;
      this.listener.onMessage(message);
    } else if (message.type === "error") {
      refusalHeard.set(message.error.code);
      this.refuse(new Refusal(message.error.code, message.error.message));
    }
  }

  private refuse(refusal: Refusal): void {
    // A login or logout in any tab ends the old session's sockets, and the next has the new cookie.
    if (refusal.isTemporary || refusal.code === "unauthorized") {
      this.drop();
    } else {
      this.close();
      this.listener.onRefusal(refusal);
    }
  }

  private watchForSilence(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.drop(), SILENCE_MS);
  }

  private drop(): void {
    this.close();
    // Jitter keeps a restarted server from meeting all its clients in the same instant.
    this.timer = setTimeout(() => this.open(), this.retryMs * (0.5 + Math.random() / 2));
    this.retryMs = Math.min(this.retryMs * 2, LONGEST_RETRY_MS);
    this.listener.onDrop();
  }
}

function isSignal(message: { type: string }): message is Signal {
  return message.type === "heartbeat" || message.type === "error";
}
