import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** A proxy on loopback that holds what it relays for half of `roundTripMs` in each direction. */
export class SlowLink {
  roundTripMs = 0;
  private readonly server = createServer({ noDelay: true });
  private heldMs = 0;
  private heldChunks = 0;

  /** Gives the URL that leads to `url`'s port by way of this link. */
  async open(url: string): Promise<string> {
    const slow = new URL(url);
    const port = Number(slow.port);
    this.server.on("connection", (near) => {
      const far = connect({ port, host: "127.0.0.1", noDelay: true });
      this.relay(near, far);
      this.relay(far, near);
    });
    await once(this.server.listen(0, "127.0.0.1").unref(), "listening");
    slow.port = String((this.server.address() as AddressInfo).port);
    return slow.href;
  }

  /** The mean so far, since a timer is not exact. */
  get measuredRoundTripMs(): number {
    return (2 * this.heldMs) / this.heldChunks;
  }

  private relay(from: Socket, to: Socket): void {
    // Each chunk waits for the one before it, so a change of delay keeps their order.
    let sent = Promise.resolve();
    from.on("data", (bytes) => {
      sent = Promise.all([this.hold(), sent]).then(() => void to.write(bytes));
    });
    from.on("error", () => {}).on("close", () => to.destroy());
  }

  private async hold(): Promise<void> {
    if (this.roundTripMs === 0) return;
    const start = performance.now();
    await new Promise((due) => setTimeout(due, this.roundTripMs / 2));
    this.heldMs += performance.now() - start;
    this.heldChunks++;
  }
}
