import assert from "node:assert/strict";
import { once } from "node:events";
import { describe, it } from "node:test";
import WebSocket from "ws";
import type { Table } from "../src/api/types";
import { lockDatabase } from "./faults/holder";
import { Line } from "./faults/line";
import { RawClient } from "./faults/raw-client";
import { SIDE_BY_SIDE, Trial } from "./faults/trial";
import { ApiClient } from "./support/api-client";
import { eventually } from "./support/eventually";

const UNFINISHED_REQUEST =
  "POST /api/v1/guests HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\nContent-Length: 2\r\n\r\n";

describe("SIGTERM under load", SIDE_BY_SIDE, () => {
  it("answers what is under way, closes the rest and exits with 0", async (test) => {
    const trial = await Trial.begin(test, { crowd: { overHttp: 2, overSockets: 2 } });
    const { server } = trial;
    const host = await ApiClient.guest(server.url);
    const { id, revision } = await host.createTable({ game: "lig4", seats: ["me", "open"] });
    const poll = new Line(server.url).ask(`/api/v1/tables/${id}?after=${revision}&wait=55`);
    await trial.gauges.reach("tabuleiro_long_polls", 1);
    const socket = new WebSocket(`${server.url.replace("http", "ws")}/api/v1/tables/${id}/live`);
    await once(socket, "message");
    const closing = once(socket, "close");
    const xml = await new RawClient(test, server.velhaPort).hears(/aguarde/);
    const upload = await RawClient.http(test, server)
      .send(UNFINISHED_REQUEST)
      .hears(/100 Continue/);
    const bots = await host.createTable({ game: "reversi", seats: ["bot:10", "bot:10"] });

    const exit = server.kill("SIGTERM");
    const answer = await poll;
    assert.equal((JSON.parse(answer.body) as Table).revision, revision);
    assert.equal(answer.headers.connection, "close");
    assert.equal((await closing)[0], 1000);
    await assert.rejects(new Line(server.url).ask("/healthz"), { code: "ECONNREFUSED" });
    await upload.send("{}").hears(/HTTP\/1.1 200.*"token"/s);
    await xml.getsCutOff();
    upload.close();
    xml.close();
    assert.equal(await exit, 0);
    assert.deepEqual(
      server.log.filter((line) => !line.includes(" info ")),
      [],
    );

    await server.restart();
    const played = async () => (await new ApiClient(server.url).table(bots.id)).log.length;
    const before = await played();
    await eventually("the bots to play on", async () => (await played()) > before);
    await trial.verdict();
  });

  it("fails /healthz and serves on during the delay, which a second signal ends", async (test) => {
    const trial = await Trial.begin(test, { options: ["--stop-delay", "600"] });
    const health = async () => (await trial.gauges.ask("/healthz")).status;
    assert.equal(await health(), 200);
    const exit = trial.server.kill("SIGTERM");
    await eventually("/healthz to fail", async () => (await health()) === 503);
    await trial.crowd.playsOn();
    assert.deepEqual(trial.crowd.setbacks, { unavailable: 0, disconnected: 0 });

    process.kill(trial.server.pid, "SIGTERM");
    assert.equal(await exit, 0);
    await trial.server.restart();
    await trial.verdict();
  });

  it("exits with 0 although a client stalls and the database stays locked", async (test) => {
    const trial = await Trial.begin(test, { options: ["--client-timeout", "600"] });
    await RawClient.http(test, trial.server)
      .send(UNFINISHED_REQUEST)
      .hears(/100 Continue/);
    const unlock = await lockDatabase(test, trial.server.data);
    assert.equal(await trial.server.kill("SIGTERM"), 0);
    await trial.logs(/warning dropping what is still under way/);

    unlock();
    await trial.server.restart();
    await trial.verdict();
  });
});
