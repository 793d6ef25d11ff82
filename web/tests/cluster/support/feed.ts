import { type ClientOptions, WebSocket } from "ws";
import { eventually } from "../../support/eventually";

/** One of the API's WebSockets, which keeps all that it is sent. */
export class Feed {
  readonly socket: WebSocket;
  private readonly messages: string[] = [];

  constructor(serverUrl: string, path: string, options: ClientOptions = {}) {
    this.socket = new WebSocket(`${serverUrl.replace("http", "ws")}/api/v1${path}`, options);
    this.socket.on("message", (data) => this.messages.push(String(data)));
  }

  /** Waits until some message holds this JSON. */
  async hears(fragment: string): Promise<void> {
    await eventually(fragment, () => this.messages.some((message) => message.includes(fragment)));
  }

  hearsLog(actions: string[]): Promise<void> {
    return this.hears(`"log":${JSON.stringify(actions)}`);
  }
}
