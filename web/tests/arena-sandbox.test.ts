import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { afterEach, beforeEach, describe, it } from "node:test";
import { BINARY, Desk, pythonBot } from "./support/arena";
import { eventually } from "./support/eventually";

/** The state, such as S or T, of each living Python that has `mark` among its arguments. */
function statesOf(mark: string): string[] {
  return readdirSync("/proc").flatMap((id) => {
    try {
      const state = /\(python3\) (\w)/.exec(readFileSync(`/proc/${id}/stat`, "utf8"))?.[1];
      return state && readFileSync(`/proc/${id}/cmdline`, "utf8").includes(mark) ? [state] : [];
    } catch {
      return [];
    }
  });
}

describe("the arena's sandbox", { timeout: 120_000 }, () => {
  let desk: Desk;
  beforeEach(() => {
    desk = new Desk();
  });
  afterEach(() => desk.dispose());

  /** How a game goes for a bot that starts with `code`. */
  function fate(code: string, ...words: string[]): string {
    desk.write("ana/bot.py", pythonBot(code));
    const entrants = ["json:env -C ana python3 bot.py", "bot:0"];
    const { games } = desk.arena("velha", ...entrants, "--games", "1", "--no-save", ...words);
    const forfeit = games[0]?.forfeits[0];
    return forfeit ? `${forfeit.code}: ${forfeit.message}` : "played";
  }

  function assertStopped(code: string, cause: RegExp): void {
    assert.equal(fate(code), "played", code);
    assert.match(fate(code, "--sandbox", "--memory", "100"), cause, code);
  }

  it("lets a program import its own files, and use threads, processes and /tmp", () => {
    desk.write("ana/helper.py", "");
    const code = `import helper, multiprocessing, tempfile
with multiprocessing.Pool(2) as pool: assert pool.map(abs, [-1]) == [1]
tempfile.TemporaryFile().write(b"note")`;
    assert.equal(fate(code, "--sandbox"), "played");
  });

  it("shows no file but its own, and lets it change none", () => {
    desk.write("bia/bot.py", "secret");
    desk.write("home/marks.txt", "secret");
    desk.write("ana/notes.txt", "");
    symlinkSync(desk.path("bia/bot.py"), desk.path("ana/link"));
    for (const file of ["../bia/bot.py", "link", desk.path("home/marks.txt"), "/etc/passwd"]) {
      assertStopped(`open("${file}").read()`, /FileNotFoundError/);
    }
    assertStopped(`open("notes.txt", "w")`, /Read-only file system/);
    assertStopped(`os.stat("/proc/${process.pid}")`, /FileNotFoundError/);
  });

  it("keeps the environment from it, even that of the sandbox's first process", () => {
    desk.env.TEACHERS_KEY = "secret";
    const code = `seen = str(os.environ) + open(f"/proc/{os.getppid()}/environ").read()
assert "TEACHERS_KEY" in seen`;
    assertStopped(code, /AssertionError/);
  });

  it("has no network", async () => {
    const listener = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
    await once(listener, "listening");
    try {
      const { port } = listener.address() as AddressInfo;
      assertStopped(`import socket; socket.create_connection(("127.0.0.1", ${port}))`, /Error/);
    } finally {
      listener.close();
    }
  });

  it("limits memory, in one process or spread over several", () => {
    assertStopped(`held = b"x" * (150 << 20)`, /MemoryError/);
    const spread = `for _ in range(3):
    ready, tell = os.pipe()
    if os.fork() == 0:
        held = b"x" * (50 << 20); os.write(tell, b"."); time.sleep(60); os._exit(0)
    os.read(ready, 1)`;
    assertStopped(spread, /over_limit: used more than 100 MiB/);
    assertStopped(`os.memfd_create("unseen")`, /PermissionError/);
  });

  it("limits processes and threads", () => {
    const processes = `for _ in range(70): os.posix_spawnp("sleep", ["sleep", "60"], {})`;
    const threads = `import threading
threading.stack_size(1 << 16)
for _ in range(70): threading.Thread(target=time.sleep, args=[60], daemon=True).start()`;
    for (const code of [processes, threads]) {
      assert.equal(fate(code), "played");
      assert.match(fate(code, "--sandbox"), /over_limit: ran more than 64 processes and threads/);
    }
    assertStopped("if os.fork() == 0: os.setsid(); os._exit(0)\nassert not os.wait()[1]", /Error/);
  });

  it("limits what it keeps in /tmp", () => {
    desk.env.TMPDIR = desk.folder;
    assertStopped("import tempfile; tempfile.TemporaryFile().write(bytes(20 << 20))", /No space/);
    const files = "import tempfile\nfor _ in range(1100): os.close(tempfile.mkstemp()[0])";
    assertStopped(files, /over_limit: made more than 1000 temporary files/);
  });

  for (const [words, signal] of [
    [[], "SIGINT"],
    [["--sandbox"], "SIGINT"],
    [["--sandbox"], "SIGKILL"],
  ] as const) {
    const rule = words.length ? "stops" : "unlike a plain arena, which never stops";
    it(`${rule} a program on its rival's time, and leaves none after ${signal}`, async () => {
      const [ana, bia] = [randomUUID(), randomUUID()];
      desk.write("ana.py", pythonBot("if os.fork() == 0: time.sleep(60); os._exit(0)"));
      desk.write("bia.py", "import os, time; input(); os.fork(); time.sleep(60)");
      const entrants = [`json:python3 ana.py ${ana}`, `json:python3 bia.py ${bia}`];
      const child = spawn(
        BINARY,
        ["arena", "lig4", ...entrants, "--move-time", "60000", "--no-save", ...words],
        { cwd: desk.folder, env: desk.env, stdio: "ignore" },
      );
      const exit = once(child, "exit");
      try {
        await eventually("the rival's turn", () => statesOf(bia).length === 2);
        await eventually(
          "both to rest",
          () => statesOf(ana).join("") === (words.length ? "TT" : "SS"),
        );
      } finally {
        child.kill(signal);
        await exit;
      }
      await eventually("all to end", () => statesOf(ana).length + statesOf(bia).length === 0);
    });
  }

  it("has the packages of a venv, of --user and of PYTHONPATH, but not what is beside them", () => {
    const python = (command: string, ...words: string[]) =>
      execFileSync(command, words, { env: desk.env, encoding: "utf8" }).trim();
    const code = (name: string) => `import tabuleiro
assert tabuleiro.origin == "${name}"
assert not os.path.exists("${desk.path("home/marks.txt")}")`;
    const install = (folder: string, name: string) =>
      desk.write(`${folder.replace(desk.folder, "")}/tabuleiro/__init__.py`, `origin = "${name}"`);
    desk.write("home/marks.txt", "secret");

    install(python("python3", "-c", "import site; print(site.getusersitepackages())"), "user");
    assert.equal(fate(code("user"), "--sandbox"), "played");
    assert.match(fate(code("user")), /AssertionError/);

    python("python3", "-m", "venv", "--without-pip", desk.path("home"));
    const venv = desk.path("home/bin/python3");
    install(python(venv, "-c", "import site; print(site.getsitepackages()[0])"), "venv");
    assert.equal(fate(code("venv"), "--sandbox", "--python", venv), "played");

    install("home", "path");
    desk.env.PYTHONPATH = desk.path("home");
    assert.equal(fate(code("path"), "--sandbox"), "played");

    desk.write("home/lib/class/ana.py", pythonBot());
    const run = desk.run("arena", "velha", "--submissions", "home/lib/class", "--python", venv);
    assert.match(run.stderr, /every program could read "home\/lib\/class"/);
  });

  it("runs nothing without a bubblewrap that works", () => {
    desk.write("class/ana.py", pythonBot(`open("${desk.path("ran")}", "w")`));
    const grade = () =>
      desk.run("arena", "velha", "--submissions", "class", "--python", "/usr/bin/python3");
    desk.env.PATH = desk.path("bin");
    assert.match(grade().stderr, /needs bubblewrap/);
    desk.write("bin/bwrap", "#!/bin/sh\necho 'bwrap: No permissions' >&2; exit 1", 0o755);
    desk.env.PATH += ":/usr/bin";
    const run = grade();
    assert.equal(run.status, 1);
    assert.match(run.stderr, /cannot make a sandbox here.*No permissions/);
    assert(!existsSync(desk.path("ran")));
  });
});
