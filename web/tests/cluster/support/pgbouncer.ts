import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { freePort } from "../../support/free-port";
import { Daemon } from "./daemon";
import { unprivileged } from "./postgres";

/** A PgBouncer before the server of `databaseUrl`, with its files in `folder`. It is not started. */
export async function createPgBouncer(
  folder: string,
  databaseUrl: string,
  settings: { pool_mode: string; default_pool_size?: number },
): Promise<{ daemon: Daemon; url: string }> {
  const url = new URL(databaseUrl);
  const port = await freePort();
  const [users, configuration] = [join(folder, `${port}.users`), join(folder, `${port}.ini`)];
  writeFileSync(users, `"${url.username}" "${url.password}"\n`);
  const all = {
    listen_addr: "127.0.0.1",
    listen_port: port,
    unix_socket_dir: "",
    auth_type: "scram-sha-256",
    auth_file: users,
    // Otherwise a quiet client would keep getting the session that it had before.
    server_round_robin: 1,
    ...settings,
  };
  const lines = [
    "[databases]",
    `* = host=${url.hostname} port=${url.port}`,
    "[pgbouncer]",
    ...Object.entries(all).map(([name, value]) => `${name} = ${value}`),
  ];
  writeFileSync(configuration, `${lines.join("\n")}\n`);
  url.port = String(port);
  const daemon = new Daemon(["pgbouncer", configuration], /process up/, unprivileged());
  return { daemon, url: url.href };
}
