import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { it } from "node:test";
import { eventually } from "./support/eventually";
import { tabuleiro } from "./support/run";
import { Server } from "./support/server";

it("`players invite` leads to where the club was last served", async (context) => {
  const data = await mkdtemp(join(tmpdir(), "tabuleiro-test-"));
  const input = "CJ iara Iara Monte\n";
  spawnSync(process.env.TABULEIRO ?? "", ["console", "--data", data], { input, cwd: data });
  const invite = (...words: string[]) =>
    tabuleiro("players", "invite", "iara", "--data", data, ...words);
  const site = (...words: string[]) => invite(...words).stdout.split("/claim#")[0];
  assert.equal(site(), "http://127.0.0.1:8080");
  assert.match(invite().stderr, /no server has told this club its address/);

  const local = await Server.start([], { data });
  context.after(() => local.dispose());
  assert.deepEqual([site(), invite().stderr], [local.url, ""]);
  assert.equal(site("--url", "https://club.example/"), "https://club.example");
  await local.kill();
  assert.equal(site(), local.url);

  const lan = await Server.start(["--lan"], { data });
  context.after(() => lan.dispose());
  await eventually("the whole greeting", async () =>
    lan.output.some((line) => line.startsWith("Games are saved")),
  );
  const network = /On your network it is at (\S+)/.exec(lan.output.join("\n"))?.[1];
  assert.equal(site(), network ?? lan.url);
});
