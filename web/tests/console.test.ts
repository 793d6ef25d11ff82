import assert from "node:assert/strict";
import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";

const binary = process.env.TABULEIRO ?? "tabuleiro";
const scripts = fileURLToPath(new URL("../../tests/frontends/console/scripts", import.meta.url));
const header =
  "Id,Name,Nickname,TotalWins,WinsTTT,WinsLig4,WinsReversi,TotalLoses,LosesTTT,LosesLig4,LosesReversi\n";
const timeout = 60_000;

const root = mkdtempSync(join(tmpdir(), "tabuleiro-console-"));
after(() => rmSync(root, { recursive: true, force: true }));

/** A working directory in which shell commands can call `tabuleiro` on a store of their own. */
class Workplace {
  readonly folder = mkdtempSync(join(root, "run-"));
  private readonly options = {
    cwd: this.folder,
    timeout,
    env: { PATH: process.env.PATH, TERM: "xterm", XDG_DATA_HOME: this.folder, TABULEIRO: binary },
  };

  run(command: string, input = "") {
    return spawnSync("sh", ["-c", command], { ...this.options, input, encoding: "utf8" });
  }

  tabuleiro(args: string, input = "") {
    return this.run(`exec "$TABULEIRO" ${args}`, input);
  }

  start(command: string): Running {
    return new Running(spawn("sh", ["-c", command], this.options));
  }

  /** Starts `command` on a pseudo-terminal. */
  startOnScreen(command: string): Running {
    return new Running(spawn("script", ["-qec", command, "/dev/null"], this.options));
  }
}

class Running {
  output = "";
  private seen = 0;
  readonly status: Promise<unknown>;

  constructor(readonly child: ChildProcessWithoutNullStreams) {
    this.status = once(child, "close").then(([code]) => code);
    child.stdout.setEncoding("utf8").on("data", (text) => {
      this.output += text;
    });
  }

  /** Waits for `text` to appear after what was awaited last, then types `keys`. */
  async answer(text: string, keys: string): Promise<void> {
    while (!this.output.includes(text, this.seen)) {
      await once(this.child.stdout, "data", { signal: AbortSignal.timeout(timeout) });
    }
    this.seen = this.output.indexOf(text, this.seen) + text.length;
    this.child.stdin.write(keys);
  }
}

const forms: Record<string, (script: string) => string> = {
  "as it is": (script) => script,
  "with CRLF": (script) => script.replaceAll("\n", "\r\n"),
  "without blank lines": (script) => script.replace(/\n+/g, "\n"),
};

for (const name of readdirSync(scripts).filter((file) => file.endsWith(".in"))) {
  for (const [form, rewrite] of Object.entries(forms)) {
    test(`${name} passes ${form}`, () => {
      const script = rewrite(readFileSync(join(scripts, name), "utf8"));
      const { status, stdout, stderr } = new Workplace().tabuleiro("console --data empty", script);
      assert.deepEqual({ status, stderr }, { status: 0, stderr: "" });
      const expected = readFileSync(join(scripts, name.replace(/in$/, "expect")), "utf8");
      let from = 0;
      for (const line of expected.trimEnd().split("\n")) {
        assert.ok(stdout.includes(line, from), `no "${line}" in:\n${stdout.slice(from)}`);
        from = stdout.indexOf(line, from) + line.length;
      }
    });
  }
}

test("separate runs add up, and export gives the exact bytes", () => {
  const place = new Workplace();
  place.tabuleiro("console", "CJ iara Iara Monte\n");
  place.tabuleiro("console", "CJ bento7 Bento Luz\nEP V iara bento7\n0 0 1 0 0 1 1 1 0 2\n");
  assert.equal(
    place.tabuleiro("players export").stdout,
    `${header}0,Iara Monte,iara,1,1,0,0,0,0,0,0\n1,Bento Luz,bento7,0,0,0,0,1,1,0,0\n`,
  );
  assert.equal(
    place.tabuleiro("players list").stdout,
    "Id  Nickname  Name        Wins  Losses  Draws\n" +
      " 0  iara      Iara Monte     1       0      0\n" +
      " 1  bento7    Bento Luz      0       1      0\n",
  );
});

test("saves/save.csv is imported once, despite a bad row, and is never changed", () => {
  const place = new Workplace();
  const file = join(place.folder, "saves/save.csv");
  const saved = `${header}0,João,joao,1,1,0,0,0,0,0,0\n1,Bia,bia,x,0,0,0,0,0,0,0\n`;
  mkdirSync(join(place.folder, "saves"));
  writeFileSync(file, saved);

  const first = place.tabuleiro("console", "RJ joao\nCJ ana Ana\n");
  assert.match(first.stderr, /saves\/save.csv, line 3: skipped: TotalWins is "x"/);
  assert.match(first.stdout, /Jogador joao removido/);
  const second = place.tabuleiro("console", "RJ joao\n");
  assert.match(second.stdout, /ERRO: jogador inexistente/);
  assert.equal(second.stderr, "");
  assert.equal(readFileSync(file, "utf8"), saved);
});

test("an endless pipe and a file of too many rows are refused", () => {
  const place = new Workplace();
  const endless = place.run('yes | "$TABULEIRO" players import -');
  assert.equal(endless.status, 1);
  assert.match(endless.stderr, /standard input is over the limit of 32 MiB/);
  const long = place.tabuleiro("players import -", header + "x\n".repeat(500_001));
  assert.match(long.stderr, /is over the limit of 500000 rows/);
});

test("an export that runs out of room leaves the old file as it was", () => {
  const place = new Workplace();
  const name = "A".repeat(100);
  const rows = Array.from({ length: 2000 }, (_, id) => `${id},${name},p${id},0,0,0,0,0,0,0,0\n`);
  assert.equal(place.tabuleiro("players import -", header + rows.join("")).status, 0);
  writeFileSync(join(place.folder, "old.csv"), "old");

  const full = place.run(`trap '' XFSZ; ulimit -f 128; "$TABULEIRO" players export old.csv`);
  assert.equal(full.status, 1);
  assert.match(full.stderr, /old.csv cannot be written: File too large/);
  assert.equal(readFileSync(join(place.folder, "old.csv"), "utf8"), "old");
  assert.deepEqual(readdirSync(place.folder).sort(), ["old.csv", "tabuleiro"]);
});

test("an invite is a link under the given address", () => {
  const place = new Workplace();
  place.tabuleiro("console", "CJ ana Ana\n");
  const invite = (args: string) => place.tabuleiro(`players invite ${args}`);
  assert.match(invite("ana").stdout, /^http:\/\/127\.0\.0\.1:8080\/claim#\S{20,}\n$/);
  assert.match(invite("ana --url https://club.example/").stdout, /^https:..club.example.claim#/);
  assert.equal(invite("ana --url club.example").status, 1);
  assert.equal(invite("bia").status, 1);
});

test("Ctrl-C in a match read from a pipe exits cleanly and counts for nobody", async () => {
  const place = new Workplace();
  const running = place.start('exec "$TABULEIRO" console');
  await running.answer("comando: ", "CJ a Ana\nCJ b Bia\nEP V a b\n0 0\n");
  await running.answer("Turno de jogador b:", "");
  running.child.kill("SIGINT");
  assert.equal(await running.status, 0);
  assert.match(running.output, /Obrigado por usar o sistema\n$/);
  assert.match(place.tabuleiro("players export").stdout, /a(,0){8}\n.*b(,0){8}\n$/);
});

for (const [key, code] of Object.entries({ "Ctrl-C": "\x03", "Ctrl-D": "\x04" })) {
  test(`a terminal has colour and UTF-8 editing, and ${key} restores it`, async () => {
    const place = new Workplace();
    const running = place.startOnScreen(
      'trap : INT; stty -g; "$TABULEIRO" console; echo "status $?"; stty -g',
    );
    await running.answer("comando: ", "J ze Zéé\x7f\x01C\r");
    await running.answer("\x1b[32mJogador ze cadastrado", "");
    await running.answer("comando: ", code);
    await running.status;
    assert.match(running.output, /^(\S+)\r\n.*Obrigado por usar o sistema\r\nstatus 0\r\n\1\r\n$/s);
    assert.match(place.tabuleiro("players export").stdout, /\n0,Zé,ze,/);
  });
}

test("NO_COLOR leaves a terminal its marks but no colour", async () => {
  const running = new Workplace().startOnScreen('NO_COLOR=1 exec "$TABULEIRO" console');
  await running.answer("comando: ", "CJ a Ana\r");
  await running.answer("comando: ", "EP R a bot:0\r");
  await running.answer("Turno de jogador a:", "\x03");
  assert.equal(await running.status, 0);
  assert.ok(running.output.includes("3 . . * O X . . ."));
  assert.ok(!running.output.includes("\x1b[0m"));
});

test("a script file may be in UTF-16 or Windows-1252, and a pipe that is not UTF-8 is refused", () => {
  for (const encoding of ["utf16le", "latin1"] as const) {
    const place = new Workplace();
    writeFileSync(join(place.folder, "script"), Buffer.from("CJ joao João Luz\r\n", encoding));
    const piped = place.run('cat script | "$TABULEIRO" console');
    assert.equal(piped.status, 1);
    assert.match(piped.stderr, /line 1: it is not UTF-8/);
    const { stderr } = place.tabuleiro("console < script");
    assert.equal(stderr.includes("read as Windows-1252"), encoding === "latin1");
    assert.equal(
      place.tabuleiro("players export").stdout,
      `${header}0,João Luz,joao,0,0,0,0,0,0,0,0\n`,
    );
  }
});
