import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import type { Challenge, Ladder, OfferKind, Table, TableInvite } from "../src/api/types";
import { ApiClient } from "./support/api-client";
import { eventually } from "./support/eventually";
import { EXAMPLES, makeBot } from "./support/example-bot";
import { PYTHON, PythonBot, WITH_PACKAGE } from "./support/python-bot";
import { Server } from "./support/server";

const STARTERS = {
  reversi: "reversi_minimax.py",
  dino: "dino_monte_carlo.py",
  war: "war_army_search.py",
};
const FIRST_LEGAL = "game.legal(seat)[0]";

/** A program whose `choose` returns `choice`; `more` are the other arguments of `run`. */
function program(choice: string, more = ""): string {
  return `import tabuleiro; print(1); tabuleiro.run(lambda game, seat: ${choice}, ${more})`;
}

describe("tabuleiro.run in the arena", { timeout: 240_000 }, () => {
  function arena(game: string, command: string, ...more: string[]) {
    const entrants = [`json:${PYTHON} ${command}`, "bot:2"];
    const words = ["arena", game, ...entrants, "--seed", "1", "--no-save", "--json", ...more];
    const run = spawnSync(process.env.TABULEIRO ?? "", words, {
      encoding: "utf8",
      env: WITH_PACKAGE,
    });
    assert.equal(run.status, 0, run.stderr);
    return JSON.parse(run.stdout);
  }

  for (const [game, file] of Object.entries(STARTERS)) {
    it(`${file} is under 60 lines, and wins a seeded match against level 2`, () => {
      const path = join(EXAMPLES, file);
      assert(readFileSync(path, "utf8").trimEnd().split("\n").length < 60);
      const [{ wins, losses, forfeits }] = arena(game, `'${path}'`, "--games", "2").pairings;
      // With this seed, one of the games of Dino World is drawn.
      const won = game === "dino" ? 1 : 2;
      assert.deepEqual({ wins, losses, forfeits }, { wins: won, losses: 0, forfeits: 0 });
    });
  }

  it("keeps stray output out of its answers", () => {
    const noisy = program(`print(2) or __import__('os').write(1, b'3') and ${FIRST_LEGAL}`);
    assert.equal(arena("velha", `-c "${noisy}"`, "--games", "1").games[0].cause, null);
  });

  it("chooses once in a position from a file, and leaves standard input to a debugger", () => {
    const folder = mkdtempSync(join(tmpdir(), "tabuleiro-position-"));
    const python = (source: string, ...words: string[]) =>
      spawnSync(PYTHON, ["-c", source, ...words], { cwd: folder, env: WITH_PACKAGE, input: "7" });
    try {
      python(
        "import json, tabuleiro; json.dump(tabuleiro.new('lig4').table(0), open('p.json', 'w'))",
      );
      assert.equal(String(python(program("input()"), "p.json").stdout), "1\n7\n");
      assert.match(String(python(program("input()"), "q.json").stderr), /^Cannot read q.json/);
      assert.match(String(python(program("input()")).stderr), /other than the arena's tables/);
    } finally {
      rmSync(folder, { recursive: true });
    }
  });

  it("names what went wrong in choose", () => {
    const causeOf = (choice: string) =>
      arena("velha", `-c "${program(choice)}"`, "--games", "1").games[0].cause.message;
    assert.match(causeOf("1 / 0"), /ZeroDivisionError/);
    assert.match(causeOf("4"), /returned 4, but seat \d may play '/);
    assert.match(causeOf("[]"), /returned no action/);
  });
});

describe("tabuleiro.run at a club", { timeout: 240_000 }, () => {
  let server: Server;
  let ana: ApiClient;
  const started: PythonBot[] = [];

  function start(token: string, ...words: string[]): PythonBot {
    const bot = new PythonBot(token, ...words);
    started.push(bot);
    return bot;
  }

  async function goOnline(nickname: string, choice: string, more: string): Promise<PythonBot> {
    const source = program(choice, `ladder=False, ${more}`);
    const bot = start(await makeBot(server.url, nickname), "-c", source, server.url);
    await bot.says(/is online/);
    return bot;
  }

  async function challenge(to: string, game: string, options = {}): Promise<Challenge> {
    const terms = { to, game, options, starter: "challenger" };
    const sent = await ana.request<{ challenge: Challenge }>("/challenges", terms);
    return eventually("an answer", async () => {
      const { ended } = await ana.request<{ ended: Challenge[] }>("/me/challenges");
      return ended.find(({ id }) => id === sent.challenge.id);
    });
  }

  function tableWhen(id: string, holds: (table: Table) => unknown): Promise<Table> {
    return eventually(String(holds), async () => {
      const table = await ana.table(id);
      return holds(table) ? table : null;
    });
  }

  /** Gives the table once the bot has answered. */
  async function offer(id: string, kind: OfferKind): Promise<Table> {
    const [own] = (await ana.table(id)).mine;
    await ana.request(`/tables/${id}/offer`, { seat: own?.seat, n: own?.n, kind });
    return tableWhen(id, ({ offers }) => offers.length === 0);
  }

  async function withMock(answer: RequestListener, work: (url: string) => Promise<void>) {
    const mock = createServer(answer).listen(0, "127.0.0.1");
    await once(mock, "listening");
    try {
      await work(`http://127.0.0.1:${(mock.address() as AddressInfo).port}`);
    } finally {
      mock.close().closeAllConnections();
    }
  }

  before(async () => {
    server = await Server.start();
    const form = { nickname: "ana", password: "correct horse" };
    ana = await ApiClient.session(server.url, "/players", form);
  });
  after(async () => {
    await Promise.all(started.map((bot) => bot.kill()));
    await server.dispose();
  });

  it("takes challenges to its games, answers offers, and outlasts a restart", async () => {
    const bot = await goOnline("robo", FIRST_LEGAL, "games='lig4'");
    assert.equal((await challenge("robo", "velha")).status, "declined");
    const id = (await challenge("robo", "lig4")).table ?? "";
    await ana.act(id, "4");
    await tableWhen(id, ({ log }) => log.length === 2);
    assert.deepEqual((await offer(id, "takeback")).log, []);

    await server.restart();
    await ana.request(`/tables/${id}/offer`, { seat: 0, kind: "draw" });
    await ana.act(id, "4");
    const { notice } = await tableWhen(id, ({ log }) => log.length === 2);
    assert.deepEqual([notice?.event, notice?.kind], ["decline", "draw"]);

    await ana.request(`/tables/${id}/resign`, { seat: 0 });
    const { rematch } = await offer(id, "rematch");
    await tableWhen(rematch ?? "", ({ log }) => log.length === 1);
    assert.equal(await bot.kill("SIGINT"), 130);
    assert.match(bot.said, /The club is back/);
    assert.doesNotMatch(bot.said, /Traceback/);
  });

  it("takes a challenge to a variant only if it names that variant", async () => {
    await goOnline("antigo", FIRST_LEGAL, "games='war'");
    await goOnline("lenda", FIRST_LEGAL, "games='war-legends'");
    const legends = { figures: "legends" };
    assert.equal((await challenge("antigo", "war", legends)).status, "declined");
    assert.equal((await challenge("lenda", "war")).status, "declined");
    assert.equal((await challenge("lenda", "war", legends)).status, "accepted");
  });

  it("answers as its author says, and resigns only the game in which choose fails", async () => {
    const choice = `1 / 0 if game.name == 'velha' else ${FIRST_LEGAL}`;
    const bot = await goOnline("manso", choice, "accepts=lambda offer: offer.by == 'ana'");
    const sound = (await challenge("manso", "lig4")).table ?? "";
    const broken = (await challenge("manso", "velha")).table ?? "";
    await ana.act(broken, "4");
    assert.equal((await tableWhen(broken, ({ ending }) => ending)).ending, "resignation");
    await bot.says(/Traceback.*ZeroDivisionError/s);
    assert.equal((await offer(sound, "draw")).ending, "agreement");
  });

  it("plays the table of an invite, a whole turn at a time, and exits", async () => {
    const seats = ["open", "bot:0"];
    const { id } = await ana.createTable({ game: "war", seats, invite_only: true });
    const { url } = await ana.request<TableInvite>(`/tables/${id}/invite`);
    const token = await makeBot(server.url, "soldado");
    const misfit = start(token, "-c", program(FIRST_LEGAL, "games='velha'"), url);
    await misfit.says(/plays velha, not war/);
    const bot = start(token, "-c", program("game.bot(seat, 1)"), url);
    assert.equal(await bot.status, 0, bot.said);
    assert.equal((await ana.table(id)).ending, "rules");
  });

  it("says why it cannot play, and never shows the token", async () => {
    const secret = "s3cret";
    const cases: [string, string, RegExp][] = [
      [secret, server.url, /does not accept the token/],
      ["", server.url, /Put the bot's token in TABULEIRO_TOKEN/],
      [`${secret}\nX`, server.url, /characters that no token has/],
      [ana.token, server.url, /a person's token/],
      [secret, secret, /no address/],
      [await makeBot(server.url, "perdido"), `${server.url}/t/none`, /not_found/],
    ];
    for (const [token, address, cause] of cases) {
      const bot = start(token, "-c", program(FIRST_LEGAL), address);
      assert.equal(await bot.status, 1);
      assert.match(bot.said, cause);
      assert.doesNotMatch(bot.said, new RegExp(`Traceback|${secret}`));
    }
  });

  it("tries again after a 429, and follows no redirect", async () => {
    const paths: unknown[] = [];
    const answer: RequestListener = ({ url }, response) => {
      const isFirst = paths.push(url) === 1;
      response.writeHead(isFirst ? 429 : 307, { "Retry-After": "1", Location: "/away" }).end();
    };
    await withMock(answer, async (url) => {
      await start("token", "-c", program(FIRST_LEGAL), url).says(/429.*redirects to \/away/s);
    });
    assert.deepEqual(paths, ["/api/v1/me", "/api/v1/me"]);
  });

  it("takes the three starters up the ladder through a restart", async () => {
    const climbers = await Promise.all(
      Object.entries(STARTERS).map(async ([game, file]) => {
        const bot = start(await makeBot(server.url, game), join(EXAMPLES, file), server.url);
        const standing = async () => (await ana.request<Ladder>(`/ladder/${game}`)).standings[0];
        return { bot, standing };
      }),
    );
    await Promise.all(climbers.map(({ bot }) => bot.says(/Playing/)));
    await server.kill();
    await Promise.all(climbers.map(({ bot }) => bot.says(/Trying again/)));
    await server.restart();
    await Promise.all(
      climbers.map(async ({ bot, standing }) => {
        // A win among four dinos may take several games, so patience runs from its latest news.
        while (!/The club is back.*Won at/s.test(bot.said)) {
          const heard = bot.said;
          await eventually(`news after ${heard}`, () => bot.said !== heard);
        }
        assert.equal(await bot.kill("SIGINT"), 130);
        assert.doesNotMatch(bot.said, /Traceback/);
        const { wins = 0, state } = (await standing()) ?? {};
        assert(wins > 0);
        assert.equal(state, "left");
      }),
    );
  });
});
