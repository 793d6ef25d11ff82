import { chmod, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, beforeEach, describe, it } from "node:test";
import { AS_OPERATOR, METRICS_ON } from "../../faults/gauges";
import { ApiClient } from "../../support/api-client";
import { eventually } from "../../support/eventually";
import { freePort } from "../../support/free-port";
import { Daemon } from "./daemon";
import { Feed } from "./feed";
import { Nginx } from "./nginx";
import { createPostgres } from "./postgres";

export const TEST_TIMEOUT_MS = 180_000;
export const NATS_PASSWORD = "nats-secret";
export const PLAYER_PASSWORD = "a long password";

/** A `tabuleiro serve` that keeps its ports when it restarts. */
export class ClubNode extends Daemon {
  readonly url: string;

  private constructor(
    readonly port: number,
    readonly velhaPort: number,
    options: string[],
    env: NodeJS.ProcessEnv,
  ) {
    const ports = ["--port", String(port), "--velha-port", String(velhaPort)];
    super([process.env.TABULEIRO ?? "", "serve", ...ports, ...options], /is ready at/, { env });
    this.url = `http://127.0.0.1:${port}`;
  }

  static async create(options: string[], env: NodeJS.ProcessEnv = {}): Promise<ClubNode> {
    return new ClubNode(await freePort(), await freePort(), options, { ...METRICS_ON, ...env });
  }

  async awaitBus(connected: boolean): Promise<void> {
    const line = `\ntabuleiro_bus_connected ${Number(connected)}\n`;
    const metrics = async () => (await fetch(`${this.url}/metrics`, AS_OPERATOR)).text();
    await eventually(line, async () => (await metrics()).includes(line));
  }
}

/** A folder that PostgreSQL and nginx's workers can enter when they run as another user. */
export async function makeFolder(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), "tabuleiro-cluster-"));
  await chmod(folder, 0o711);
  return folder;
}

/** PostgreSQL, NATS, two nodes and nginx, on loopback. */
export class Cluster {
  private playersMade = 0;

  private constructor(
    readonly folder: string,
    readonly postgres: Daemon,
    readonly databaseUrl: string,
    readonly nats: Daemon,
    readonly natsUrl: string,
    readonly north: ClubNode,
    readonly south: ClubNode,
    readonly nginx: Nginx,
  ) {}

  static async create(folder: string): Promise<Cluster> {
    const { daemon: postgres, url: databaseUrl } = await createPostgres(folder);
    const port = String(await freePort());
    const login = ["--user", "club", "--pass", NATS_PASSWORD];
    const nats = new Daemon(["nats-server", "-a", "127.0.0.1", "-p", port, ...login], /is ready/);
    const natsUrl = `nats://club:${NATS_PASSWORD}@127.0.0.1:${port}`;
    const options = ["--database", databaseUrl, "--trusted-proxy", "127.0.0.1"];
    const north = await ClubNode.create([...options, "--nats", natsUrl]);
    const south = await ClubNode.create(options, { TABULEIRO_NATS: natsUrl });
    const nginx = await Nginx.create(folder, north, south);
    return new Cluster(folder, postgres, databaseUrl, nats, natsUrl, north, south, nginx);
  }

  get nodes(): ClubNode[] {
    return [this.north, this.south];
  }

  /** Starts whatever is not running. */
  async start(): Promise<void> {
    await Promise.all([this.postgres.start(), this.nats.start(), this.nginx.daemon.start()]);
    await Promise.all(this.nodes.map((node) => node.start()));
    await Promise.all(this.nodes.map((node) => node.awaitBus(true)));
  }

  async stop(): Promise<void> {
    this.nginx.agent.destroy();
    await Promise.all([
      ...[...this.nodes, this.nats].map((daemon) => daemon.stop("SIGKILL")),
      this.nginx.daemon.stop("SIGTERM"),
      this.postgres.stop("SIGQUIT"),
    ]);
  }

  /** Waits until `to` has heard all that `from` told the bus so far, which keeps its order. */
  async relayed(from: ClubNode, to: ClubNode): Promise<void> {
    const guest = await ApiClient.guest(from.url);
    const { id } = await guest.createTable({ game: "lig4", seats: ["me", "me"] });
    const feed = new Feed(to.url, `/tables/${id}/live`);
    await feed.hearsLog([]);
    await guest.act(id, "4");
    await feed.hearsLog(["4"]);
    feed.socket.close();
  }

  /** A new registered player, who is logged in. */
  async signUp(node: ClubNode): Promise<{ nickname: string; client: ApiClient }> {
    const nickname = `player${this.playersMade++}`;
    const form = { nickname, password: PLAYER_PASSWORD };
    return { nickname, client: await ApiClient.session(node.url, "/players", form) };
  }
}

type ClusterTest = (name: string, body: (cluster: Cluster) => Promise<void>) => void;

/** A suite whose tests share one cluster, all of which is running when each begins. */
export function clusterSuite(title: string, define: (test: ClusterTest) => void): void {
  describe(title, () => {
    let folder: string;
    let cluster: Cluster;
    before(async () => {
      folder = await makeFolder();
      cluster = await Cluster.create(folder);
    });
    beforeEach(() => cluster.start());
    after(async () => {
      await cluster?.stop();
      await rm(folder, { recursive: true, force: true });
    });

    define((name, body) => it(name, { timeout: TEST_TIMEOUT_MS }, () => body(cluster)));
  });
}
