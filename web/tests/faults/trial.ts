import type { TestContext } from "node:test";
import { eventually } from "../support/eventually";
import { type Launch, Server } from "../support/server";
import { Crowd, type CrowdSize } from "./crowd";
import { Gauges, METRICS_ON } from "./gauges";

/** For a `describe` whose tests mostly wait, and so can share the time. */
export const SIDE_BY_SIDE = { concurrency: 4, timeout: 240_000 };

interface Setting extends Launch {
  /** Added to the server's command line. */
  options?: string[];
  crowd?: CrowdSize;
}

/** A real server under load, for a test to bring a fault upon. It ends with the test. */
export class Trial {
  private constructor(
    readonly server: Server,
    readonly crowd: Crowd,
    readonly gauges: Gauges,
  ) {}

  static async begin(test: TestContext, setting: Setting = {}): Promise<Trial> {
    // The crowd plays as fast as the server can answer.
    const options = ["--exempt", "127.0.0.1", ...(setting.options ?? [])];
    const env = { ...METRICS_ON, ...setting.env };
    const server = await Server.start(options, { quiet: true, ...setting, env });
    const gauges = new Gauges(server.url);
    let crowd: Crowd | undefined;
    test.after(async () => {
      crowd?.disperse();
      gauges.close();
      await server.dispose();
    });
    crowd = await Crowd.gather(server.url, setting.crowd ?? { overHttp: 1, overSockets: 1 });
    await crowd.playsOn();
    return new Trial(server, crowd, gauges);
  }

  async logs(pattern: RegExp): Promise<void> {
    await eventually(`${pattern} in the log`, () =>
      this.server.log.some((line) => pattern.test(line)),
    );
  }

  /**
   * What must hold after any fault: play goes on with no help, the server has let go of every
   * connection, and its store agrees with the ledger.
   */
  async verdict(): Promise<void> {
    await this.crowd.playsOn();
    await this.crowd.finish();
    await this.gauges.reach("tabuleiro_connections", 1);
    // After a kill, only what is durable can answer.
    await this.server.restart();
    await this.crowd.ledger.audit(this.server.url);
  }
}
