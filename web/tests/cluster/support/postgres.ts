import { execFileSync } from "node:child_process";
import { chownSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { freePort } from "../../support/free-port";
import { Daemon } from "./daemon";

const VERSIONS = "/usr/lib/postgresql";
export const DATABASE_PASSWORD = "database-secret";

function newestProgram(name: string): string {
  const newest = Math.max(...readdirSync(VERSIONS).map(Number));
  return join(VERSIONS, String(newest), "bin", name);
}

/** PostgreSQL and PgBouncer refuse to run as root. */
export function unprivileged(): { uid: number; gid: number } {
  const user = process.getuid?.() === 0 ? ["nobody"] : [];
  const id = (flag: string) => Number(execFileSync("id", [flag, ...user]));
  return { uid: id("-u"), gid: id("-g") };
}

/** Gives the rows as bare text. */
export function runSql(url: string, sql: string): string {
  const words = ["--no-psqlrc", "--tuples-only", "--no-align", "--command", sql, url];
  return execFileSync(newestProgram("psql"), words, { stdio: "pipe", encoding: "utf8" }).trim();
}

/** A new PostgreSQL with its files under `folder`. It is not started. SIGQUIT makes it crash. */
export async function createPostgres(
  folder: string,
  { fsync = false } = {},
): Promise<{ daemon: Daemon; url: string }> {
  const home = join(folder, "postgres");
  const owner = unprivileged();
  mkdirSync(home);
  chownSync(home, owner.uid, owner.gid);
  writeFileSync(join(home, "password"), DATABASE_PASSWORD);
  const launch = { ...owner, cwd: home };
  const login = ["--username=club", "--pwfile=password", "--auth=scram-sha-256"];
  const layout = ["--pgdata=data", "--encoding=UTF8", "--locale=C.UTF-8", "--no-sync"];
  execFileSync(newestProgram("initdb"), [...login, ...layout], { ...launch, stdio: "pipe" });

  const port = await freePort();
  const command = [newestProgram("postgres"), "-D", "data", "-h", "127.0.0.1", "-p", String(port)];
  // What was committed outlives a crash of PostgreSQL without fsync, though not one of the machine.
  const settings = ["--unix_socket_directories=", `--fsync=${fsync}`];
  return {
    daemon: new Daemon([...command, ...settings], /ready to accept connections/, launch),
    url: `postgres://club:${DATABASE_PASSWORD}@127.0.0.1:${port}/postgres`,
  };
}
