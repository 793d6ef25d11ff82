import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, symlinkSync } from "node:fs";
import { afterEach, beforeEach, describe, it } from "node:test";
import { type ArenaResults, BINARY, Desk, pythonBot } from "./support/arena";
import { eventually } from "./support/eventually";

function causesOf({ games }: ArenaResults, name: string): string[] {
  return games
    .flatMap(({ forfeits }) => forfeits.filter((forfeit) => forfeit.name === name))
    .map(({ code, message }) => `${code}: ${message}`);
}

describe("the arena with a class", { timeout: 120_000 }, () => {
  let desk: Desk;
  beforeEach(() => {
    desk = new Desk();
  });
  afterEach(() => desk.dispose());

  it("grades six submissions by one command, though one crashes, one hangs and one pries", () => {
    desk.write("class/Ana Conceição.py", pythonBot());
    desk.write("class/Bia/main.py", pythonBot("import helper"));
    desk.write("class/Bia/helper.py", "");
    desk.write("class/Caio/run", "#!/bin/sh\nexec python3 a.py", 0o755);
    desk.write("class/Caio/a.py", pythonBot());
    desk.write("class/crashes.py", pythonBot("", "1 / 0"));
    desk.write("class/hangs.py", pythonBot("", "time.sleep(600)"));
    desk.write("class/pries/bot.py", pythonBot(`open("${desk.path("class/Bia/main.py")}")`));
    const results = desk.arena(
      ...["lig4", "bot:0", "bot:2", "--submissions", "class", "--games", "4", "--jobs", "2"],
      ...["--move-time", "1500", "--start-time", "1500", "--patience", "2", "--seed", "six"],
      ...["--save", "out"],
    );

    assert.equal(results.games.length, 6 * 2 * 4 + 15 * 2);
    assert.equal(results.standings.length, 8);
    for (const name of ["Ana Conceição", "Bia", "Caio"]) {
      assert.deepEqual(causesOf(results, name), []);
    }
    assert.match(causesOf(results, "crashes")[0] ?? "", /^crashed: .*ZeroDivisionError/);
    assert.match(causesOf(results, "pries")[0] ?? "", /^crashed: .*FileNotFoundError/);
    assert.deepEqual(
      causesOf(results, "hangs").map((cause) => cause.includes("was not run")),
      [false, false, ...Array(16).fill(true)],
    );
  });

  it("reports what it cannot run, and ignores litter", () => {
    const long = "Maria ".repeat(10);
    for (const file of [
      ...["Jose\u0301/unzipped/only.py", `${long}1.py`, `${long}2.py`, "bot:0.py"],
      ...[".DS_Store", "__MACOSX/a.py", "__pycache__/a.pyc", "Jose\u0301/__MACOSX/a.py"],
      ...["zip.zip", "two/a.py", "two/b.py", "essay/a.pdf", "mode/run"],
    ]) {
      desk.write(`class/${file}`, pythonBot());
    }
    symlinkSync("two", desk.path("class/link"));
    const words = ["--submissions", "class", "--games", "1", "--rivals", "0", "--no-save"];
    const results = desk.arena("velha", "bot:0", ...words);
    const cut = long.slice(0, 35);
    assert.deepEqual(
      results.games.map(({ names, forfeits }) => [names[0], forfeits.length]),
      ["José", cut, `${cut} #2`, "bot:0 #2"].map((name) => [name, 0]),
    );
    assert.match(
      results.not_run.map(({ name, message }) => `${name} ${message}`).join("\n"),
      /^essay has nothing.*\nlink is a symbolic.*\nmode .*chmod.*\ntwo has several.*\nzip is an archive/,
    );
  });

  it("takes work as it is handed in, and tells namesakes apart", () => {
    for (const file of [
      ...["Ana/bot.py", "Ana.zip", "Bia/work/bot.py", "Bia/work.zip", "Bia/essay.pdf"],
      ...["Caio/Bot.py", "Caio/helper.py", "Davi.PY", "Eva/bot.py", "Eva.py"],
      ...["Gil/old/bot.py", "Gil/new/bot.py", "Ivo/a.py"],
    ]) {
      desk.write(`class/${file}`, pythonBot().replaceAll("\n", "\r\n"));
    }
    for (const name of ["bot.py", "arena_bot.py"]) {
      cpSync(new URL(`../../examples/${name}`, import.meta.url), desk.path(`class/Fabi/${name}`));
    }
    desk.write("class/Ivo/run", "#!/bin/sh\r\nexec python3 a.py\r\n", 0o755);
    const words = ["--submissions", "class", "--games", "1", "--rivals", "0", "--save", "out"];
    const results = desk.arena("velha", "bot:0", ...words);
    const students = ["Ana", "Bia", "Caio", "Davi", "Eva", "Eva.py", "Fabi"];
    assert.deepEqual(
      results.games.map(({ names, forfeits }) => [names[0], forfeits.length]),
      students.map((name) => [name, 0]),
    );
    assert.match(
      results.not_run.map(({ name, message }) => `${name} ${message}`).join("\n"),
      /^Gil has several folders.*\nIvo .*Windows line ends.*$/,
    );
    const rows = desk.read("out/grades.csv").trim().split("\n").slice(1);
    assert.deepEqual(rows.map((row) => row.split(",")[0]).sort(), [...students, "Gil", "Ivo"]);
  });

  it("seats four students in Dino World, and saves the same with any number of jobs", () => {
    for (const name of ["a", "b", "c"]) desk.write(`class/${name}.py`, pythonBot());
    desk.write("class/d.py", pythonBot("", "1 / 0"));
    const words = ["--submissions", "class", "--games", "1", "--rivals", "3", "--seed", "four"];
    const { games } = desk.arena("dino", "bot:0", ...words, "--save", "one");
    const shared = games.filter(({ names }) => names.length === 4);
    for (const seat of [0, 1, 2, 3]) {
      assert.deepEqual(shared.map(({ names }) => names[seat]).sort(), ["a", "b", "c", "d"]);
    }
    desk.arena("dino", "bot:0", ...words, "--save", "three", "--jobs", "3");
    const files = (folder: string) =>
      desk.list(folder).map((name) => [name, desk.read(`${folder}/${name}`)]);
    assert.deepEqual(files("three"), files("one"));
  });

  it("saves on Ctrl-C the games that ended behind one that has not", async () => {
    // It hangs in the first seat. So game 1 never ends, and game 2 has when game 3 hangs too.
    desk.write(
      "slow.py",
      pythonBot("", `if own["seat"] == 0: open("hung", "a").write("."); time.sleep(600)`),
    );
    const words = ["json:python3 slow.py", "bot:0", "--jobs", "2", "--move-time", "600000"];
    const child = spawn(BINARY, ["arena", "lig4", ...words, "--save", "out"], {
      cwd: desk.folder,
      env: desk.env,
      stdio: "ignore",
    });
    const exit = once(child, "exit");
    await eventually("game 3", () => existsSync(desk.path("hung")) && desk.read("hung") === "..");
    child.kill("SIGINT");
    assert.equal((await exit)[0], 1);
    assert.deepEqual(desk.list("out"), ["game-02.json", "results.json"]);
  });

  it("prints again the very line that a bot was sent, secrets kept", () => {
    const four = ["bot:1", "bot:2", "--per-game", "4"];
    for (const [game, ...more] of [["reversi"], ["war"], ["dino"], ["dino", ...four]] as [
      string,
      ...string[],
    ][]) {
      // Among four, its only dino is dead before a fourth question.
      const crashesAt = more.length > 0 ? 3 : 4;
      const note = `open("sent", "a").write(line); assert len(open("sent").readlines()) < ${crashesAt}`;
      desk.write("bot.py", pythonBot("", note));
      desk.write("sent", "");
      const out = `${game}${more.length}`;
      const words = [
        game,
        "bot:0",
        "json:python3 bot.py",
        ...more,
        "--games",
        "1",
        "--seed",
        "line",
      ];
      const after = desk.arena(...words, "--save", out).games[0]?.forfeits[0]?.after;
      const position = (...rest: string[]) => desk.run("position", `${out}/game-1.json`, ...rest);
      const turns = /--after may be (.*)/
        .exec(position("--after", "9999").stderr)?.[1]
        ?.split(", ");
      assert.equal(
        turns?.map((turn) => position("--after", turn).stdout).join(""),
        desk.read("sent"),
      );
      assert.equal(turns?.at(-1), String(after));
      assert.equal(position().stdout, position("--after", String(after)).stdout);
    }
  });
});
