import { isDeepStrictEqual } from "node:util";
import type { Page, WebSocket } from "playwright-core";
import { amendTournament } from "../../src/tournament/changes";
import { eventually } from "./eventually";
import type { Json } from "./raw-client";

/** The address that answers what a feed tells. A table's own news comes with each reply. */
const FEED = /^(\/api\/v1\/(?:lobby|me\/games|tournaments\/[^/]+))\/live$/;

/** A countdown differs from one reading to the next. */
function timeless({ next_round_ms, ...rest }: Json): Json {
  return { ...rest, isCounting: typeof next_round_ms === "number" };
}

/** The sockets from which a page learns what a press did, up to half a second after the reply. */
export class Feeds {
  /** How many messages they have brought. */
  news = 0;
  private readonly open = new Map<WebSocket, { path: string; told?: Json }>();

  constructor(private readonly page: Page) {
    page.on("websocket", (socket) => this.follow(socket));
    // The sockets of a page that is loaded again end without a word.
    page.on("request", (request) => {
      if (request.isNavigationRequest()) page.once("framenavigated", () => this.open.clear());
    });
  }

  /** Whether one has yet to give its first message. */
  get isOpening(): boolean {
    return [...this.open.values()].some(({ told }) => !told);
  }

  /** Waits until the page has been told what the server holds. Asking also hurries the feed. */
  async catchUp(): Promise<void> {
    for (const [socket, feed] of this.open) {
      await eventually(`the news of ${feed.path}`, async () => {
        const reply = await this.page.request.get(feed.path);
        if (!this.open.has(socket) || !reply.ok()) return true;
        const { type: _, lobby, ...told } = feed.told ?? {};
        return isDeepStrictEqual(timeless(lobby ?? told), timeless(await reply.json()));
      });
    }
  }

  private follow(socket: WebSocket): void {
    const path = FEED.exec(new URL(socket.url()).pathname)?.[1];
    if (!path) return;
    const feed: { path: string; told?: Json } = { path };
    this.open.set(socket, feed);
    socket.on("close", () => this.open.delete(socket));
    socket.on("framereceived", ({ payload }) => {
      const message = JSON.parse(String(payload));
      if (message.type === "heartbeat") return;
      if (message.type === "challenges") return void this.news++;
      const isChange = message.type === "tournament_changes";
      feed.told = isChange ? amendTournament(feed.told, message) : message;
      this.news++;
    });
  }
}
