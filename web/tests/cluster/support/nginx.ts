import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import { Agent, request } from "node:https";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { freePort } from "../../support/free-port";
import { Daemon } from "./daemon";

interface NodePorts {
  port: number;
  velhaPort: number;
}

/** A file of packaging/, with each key of `changes` replaced by its value. */
export function packaged(name: string, changes: Record<string, string>): string {
  let content = readFileSync(join(process.env.TABULEIRO_SOURCE ?? "", "packaging", name), "utf8");
  for (const [from, to] of Object.entries(changes)) {
    assert(content.includes(from), `${name} has no "${from}"`);
    content = content.replaceAll(from, to);
  }
  return content;
}

function makeCertificate(folder: string): void {
  const key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-noenc"];
  const subject = ["-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"];
  const files = ["-keyout", "privkey.pem", "-out", "fullchain.pem"];
  const words = ["req", "-x509", ...key, ...subject, ...files];
  execFileSync("openssl", words, { cwd: folder, stdio: "pipe" });
}

/** What Debian's /etc/nginx/nginx.conf does for the two packaged files. */
function mainConfiguration(stream: string, site: string): string {
  const folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  return `
    load_module /usr/lib/nginx/modules/ngx_stream_module.so;
    daemon off;
    pid nginx.pid;
    error_log stderr notice;
    events {}
    ${stream}
    http {
      ${folders.map((name) => `${name}_temp_path ${name};`).join(" ")}
      ${site}
    }`;
}

/** nginx with the packaged configuration and a self-signed certificate, before two nodes. */
export class Nginx {
  readonly daemon: Daemon;
  /** Trusts this certificate and no other. */
  readonly agent: Agent;

  private constructor(
    private readonly folder: string,
    readonly url: string,
    readonly plainUrl: string,
    readonly velhaPort: number,
  ) {
    const command = ["nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"];
    this.daemon = new Daemon(command, /start worker process \d+/);
    this.agent = new Agent({ ca: readFileSync(join(folder, "fullchain.pem")), keepAlive: true });
  }

  static async create(folder: string, first: NodePorts, second: NodePorts): Promise<Nginx> {
    const [secure, plain, velha] = [await freePort(), await freePort(), await freePort()];
    const site = packaged("nginx.conf", {
      "127.0.0.1:8080": `127.0.0.1:${first.port}`,
      "# server 10.0.0.2:8080": `server 127.0.0.1:${second.port}`,
      "listen 80;": `listen 127.0.0.1:${plain};`,
      "listen 443 ": `listen 127.0.0.1:${secure} `,
      "listen [::]": "# listen [::]",
      "/etc/letsencrypt/live/club.example.org": folder,
      "/var/log/nginx": folder,
      "/var/www/html": join(folder, "html"),
    });
    const stream = packaged("nginx-velha.conf", {
      "10.0.0.1:9123": `127.0.0.1:${first.velhaPort}`,
      "10.0.0.2:9123": `127.0.0.1:${second.velhaPort}`,
      "listen 9123": `listen 127.0.0.1:${velha}`,
    });
    writeFileSync(join(folder, "nginx.conf"), mainConfiguration(stream, site));
    makeCertificate(folder);
    return new Nginx(folder, `https://127.0.0.1:${secure}`, `http://127.0.0.1:${plain}`, velha);
  }

  get accessLog(): string {
    return readFileSync(join(this.folder, "tabuleiro.log"), "utf8");
  }

  /** Node's own `fetch` cannot be given a certificate to trust. */
  readonly fetch = async (url: string, init: RequestInit = {}): Promise<Response> => {
    const headers = Object.fromEntries(new Headers(init.headers));
    const reply = await new Promise<IncomingMessage>((resolve, reject) => {
      request(url, { method: init.method, headers, agent: this.agent }, resolve)
        .on("error", reject)
        .end(init.body);
    });
    return new Response(await text(reply), {
      status: reply.statusCode,
      headers: Object.entries(reply.headers).map(([name, value]) => [name, String(value)]),
    });
  };
}
