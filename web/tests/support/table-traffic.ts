import type { Page, WebSocket } from "playwright-core";
import { amendTable } from "../../src/api/table-changes";
import type { ActionMessage, LiveMessage, NumberedAction, Table } from "../../src/api/types";

const watched = new WeakMap<Page, TableTraffic>();

/** What one page sends to its tables and hears from them. */
export class TableTraffic {
  /** Each action once, however often and by whichever way it went. A test may empty it. */
  readonly actions: string[] = [];
  /** Every copy that went on a socket, and every copy that went by POST. */
  readonly onSocket: NumberedAction[] = [];
  readonly posted: NumberedAction[] = [];
  /** The last table that came on a socket. */
  table: Table | null = null;
  private readonly known = new Set<string>();
  /** By id, the revision that will end each action's wait; infinite until its reply. */
  private awaited = new Map<ActionMessage["id"], number>();

  /** It must begin before the page opens a socket. */
  static watch(page: Page): void {
    const traffic = new TableTraffic();
    watched.set(page, traffic);
    page.on("websocket", (socket) => {
      const id = /\/tables\/([^/]+)\/live/.exec(socket.url())?.[1];
      if (id) traffic.follow(id, socket);
    });
    page.on("request", (request) => {
      const id = /\/tables\/([^/]+)\/actions$/.exec(request.url())?.[1];
      if (id) traffic.note(id, request.postDataJSON(), traffic.posted);
    });
  }

  /** Of a page that a `Club` opened. */
  static of(page: Page): TableTraffic {
    const traffic = watched.get(page);
    if (!traffic) throw new Error("this page is not watched");
    return traffic;
  }

  /** Whether an action on the newest socket awaits its reply, or the table that follows that. */
  get isBusy(): boolean {
    return [...this.awaited.values()].some((revision) => revision > (this.table?.revision ?? 0));
  }

  private follow(tableId: string, socket: WebSocket): void {
    const awaited = new Map<ActionMessage["id"], number>();
    this.awaited = awaited;
    let copy: Table | null = null;
    socket.on("close", () => awaited.clear());
    socket.on("framesent", ({ payload }) => {
      const message: ActionMessage = JSON.parse(String(payload));
      awaited.set(message.id, Number.POSITIVE_INFINITY);
      this.note(tableId, message, this.onSocket);
    });
    socket.on("framereceived", ({ payload }) => {
      const message: LiveMessage = JSON.parse(String(payload));
      if (message.type === "table") copy = message.table;
      if (message.type === "table_changes" && copy) copy = amendTable(copy, message.table);
      if (message.type === "reply") {
        awaited.set(message.id, "revision" in message ? message.revision : 0);
      }
      if (this.awaited === awaited) this.table = copy;
    });
  }

  private note(tableId: string, { seat, n, action }: NumberedAction, way: NumberedAction[]): void {
    way.push({ seat, n, action });
    const key = [tableId, seat, n, action].join();
    if (!this.known.has(key)) this.actions.push(action);
    this.known.add(key);
  }
}
