import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { get, type IncomingMessage } from "node:http";
import { join } from "node:path";
import { chromium } from "playwright-core";
import type { Invite } from "../../src/api/types";
import { AS_OPERATOR } from "../faults/gauges";
import { ApiClient } from "../support/api-client";
import { Club, findChromium } from "../support/club";
import { eventually } from "../support/eventually";
import { expectHeadline, expectMoves, playInTurns, seatFriends } from "../support/table-page";
import { ClubNode, clusterSuite, NATS_PASSWORD } from "./support/cluster";
import { Feed } from "./support/feed";
import { packaged } from "./support/nginx";
import { DATABASE_PASSWORD } from "./support/postgres";

clusterSuite("the packaged files", (test) => {
  test("nginx sends plain HTTP to HTTPS, where cookies are Secure", async ({ nginx }) => {
    const plain = await fetch(`${nginx.plainUrl}/lobby?game=lig4`, { redirect: "manual" });
    assert.equal(plain.headers.get("location"), "https://127.0.0.1/lobby?game=lig4");
    const guest = await nginx.fetch(`${nginx.url}/api/v1/guests`, { method: "POST", body: "{}" });
    assert.match(guest.headers.get("set-cookie") ?? "", /; HttpOnly; .*Secure/);
    assert.match(guest.headers.get("strict-transport-security") ?? "", /max-age/);
  });

  test("nginx passes on compressed assets, and asks each node for one that is missing", async ({
    nginx,
  }) => {
    const [script] =
      /\/assets\/index-\w+\.js/.exec(await (await nginx.fetch(nginx.url)).text()) ?? [];
    const { headers } = await nginx.fetch(nginx.url + script, {
      headers: { "Accept-Encoding": "gzip, br" },
    });
    assert.deepEqual(
      ["content-encoding", "vary", "cache-control"].map((name) => headers.get(name)),
      ["br", "Accept-Encoding", "public, max-age=31536000, immutable"],
    );
    const missing = await nginx.fetch(`${nginx.url}/assets/of-another-version.js`);
    assert.deepEqual([missing.status, missing.headers.get("cache-control")], [404, "no-store"]);
    const onBoth = /GET \/assets 404 .* 404, 404$/m;
    await eventually("a try of each node", () => onBoth.test(nginx.accessLog));
  });

  test("plain HTTP serves certbot's proofs, and nothing else of their folder", async (cluster) => {
    const { plainUrl } = cluster.nginx;
    const proofs = "/.well-known/acme-challenge";
    const root = join(cluster.folder, "html");
    mkdirSync(root + proofs, { recursive: true });
    writeFileSync(`${root}${proofs}/a-token_1`, "a-token_1.thumbprint");
    writeFileSync(`${root}/index.html`, "another site");

    const proof = await fetch(`${plainUrl}${proofs}/a-token_1`, { redirect: "manual" });
    assert.deepEqual([proof.status, await proof.text()], [200, "a-token_1.thumbprint"]);
    const statuses = {
      [`${proofs}/another`]: 404,
      [`${proofs}/`]: 403,
      [`${proofs}/../../index.html`]: 308,
      "/index.html": 308,
    };
    for (const [path, status] of Object.entries(statuses)) {
      // `fetch` would resolve the dots itself.
      const reply = await new Promise<IncomingMessage>((got) => get(plainUrl, { path }, got));
      assert.equal(reply.resume().statusCode, status, path);
    }
  });

  test("the process list shows no password of a node's URLs", async (cluster) => {
    const inQuery = `${cluster.databaseUrl.replace(`:${DATABASE_PASSWORD}`, "")}?password=${DATABASE_PASSWORD}`;
    const east = await ClubNode.create([`--database=${inQuery}`, `--nats=${cluster.natsUrl}`]);
    try {
      await east.start();
      await east.awaitBus(true);
      for (const { listedCommand, port } of [cluster.north, east]) {
        assert.match(listedCommand, new RegExp(`serve --port ${port} .*--database.postgres://`));
        assert.doesNotMatch(listedCommand, new RegExp(`${DATABASE_PASSWORD}|${NATS_PASSWORD}`));
      }
    } finally {
      await east.stop("SIGKILL");
    }
  });

  test("invites lead to HTTPS, and no log holds their table or key, even in an outage", async (cluster) => {
    const { nginx } = cluster;
    const ana = (await ApiClient.guest(cluster.north.url)).via(nginx.url, nginx.fetch);
    const { id } = await ana.createTable({
      game: "lig4",
      seats: ["me", "open"],
      invite_only: true,
    });
    const { url } = await ana.request<Invite>(`/tables/${id}/invite`);
    assert(url.startsWith(`${nginx.url}/t/${id}?invite=`), url);
    const key = new URL(url).searchParams.get("invite") ?? "";
    const visit = async () => {
      const headers = { Referer: url };
      await fetch(url.replace(nginx.url, nginx.plainUrl), { headers, redirect: "manual" });
      const links = [
        url,
        `${nginx.url}/api/v1/tables/${id}?after=0&wait=0`,
        `${nginx.url}/healthz`,
      ];
      const replies = await Promise.all(links.map((link) => nginx.fetch(link, { headers })));
      return replies.map(({ status }) => status);
    };
    assert.deepEqual(await visit(), [200, 200, 200]);
    await Promise.all(cluster.nodes.map((node) => node.stop("SIGKILL")));
    assert.deepEqual(await visit(), [502, 502, 502]);
    // Its logs are whole once it has ended.
    nginx.agent.destroy();
    await nginx.daemon.stop("SIGTERM");

    for (const log of [nginx.accessLog, nginx.daemon.log]) {
      assert(!log.includes(key) && !log.includes(id), log);
    }
    for (const route of ["/t", "/api/v1/tables"])
      assert(nginx.accessLog.includes(` ${route} 502 `));
    assert.match(nginx.accessLog, new RegExp(`upstream=.*:${cluster.north.port}.* 502`));
  });

  test("requests and WebSockets pass from the club's own pages only", async ({ nginx }) => {
    const foreign = "https://elsewhere.example";
    const post = (Origin: string) =>
      nginx.fetch(`${nginx.url}/api/v1/guests`, {
        method: "POST",
        headers: { Origin },
        body: "{}",
      });
    assert((await post(nginx.url)).ok);
    assert.match(await (await post(foreign)).text(), /bad_origin/);

    const own = new Feed(nginx.url, "/lobby/live", { agent: nginx.agent, origin: nginx.url });
    await own.hears('"type":"lobby"');
    own.socket.close();
    const other = new Feed(nginx.url, "/lobby/live", { agent: nginx.agent, origin: foreign });
    assert.match(String(await once(other.socket, "error")), /403/);
  });

  test("metrics can be read at a node but not through nginx", async ({ nginx, north }) => {
    assert.match(await (await fetch(`${north.url}/metrics`, AS_OPERATOR)).text(), /^tabuleiro_/m);
    for (const path of ["/metrics", "/metrics?x", "/metrics/", "//metrics", "/%6detrics"]) {
      const reply = await nginx.fetch(nginx.url + path, AS_OPERATOR);
      assert.doesNotMatch(await reply.text(), /^tabuleiro_/m, path);
    }
  });

  test("a caller cannot escape a limit by naming an address of their own", async (cluster) => {
    const { nickname } = await cluster.signUp(cluster.north);
    const statuses: number[] = [];
    for (let host = 1; host <= 21; host++) {
      const reply = await cluster.nginx.fetch(`${cluster.nginx.url}/api/v1/login`, {
        method: "POST",
        headers: { "X-Forwarded-For": `192.0.2.${host}` },
        body: JSON.stringify({ nickname, password: "wrong password" }),
      });
      statuses.push(reply.status);
    }
    assert.deepEqual([statuses[0], statuses.at(-1)], [403, 429]);
  });

  test("two browsers finish a game through nginx while each node dies in turn", async (cluster) => {
    const browser = await chromium.launch({ executablePath: findChromium() });
    try {
      const club = new Club(browser, cluster.nginx, { ignoreHTTPSErrors: true });
      club.expectFailedRequests();
      const pages = await seatFriends(club, "Lig4");
      await playInTurns(pages, "4 5");
      await expectMoves(pages[0], 2);
      await cluster.north.stop("SIGKILL");
      await playInTurns(pages, "4 5");
      await expectMoves(pages[0], 4);
      await cluster.north.start();
      await cluster.south.stop("SIGKILL");
      await playInTurns(pages, "4 5 4");
      await expectHeadline(pages[0], "You won!");
      await expectHeadline(pages[1], "Player 1 won!");
      club.assertNoFaults();
    } finally {
      await browser.close();
    }
  });

  test("systemd finds no fault in the unit, and rates its exposure low", async ({ folder }) => {
    const unit = join(folder, "tabuleiro.service");
    const program = { "ExecStart=tabuleiro": `ExecStart=${process.env.TABULEIRO}` };
    writeFileSync(unit, packaged("tabuleiro.service", program));
    const verified = spawnSync("systemd-analyze", ["verify", unit], { encoding: "utf8" });
    assert.equal(verified.status, 0, verified.stderr);
    assert.doesNotMatch(verified.stderr, /tabuleiro\.service/);
    const rating = ["security", "--offline=true", "--threshold=20", unit];
    assert.equal(spawnSync("systemd-analyze", rating).status, 0);
  });
});
