// Drives WebKitGTK's MiniBrowser over WebDriver, on a display of its own.

import { eventually } from "../../support/eventually";
import { freePort } from "../../support/free-port";
import { type Browser, type Enclosure, pressAt } from "./browser";

/** This driver has no log, so a loaded page keeps its own. One that throws sooner draws nothing. */
const WATCH = `
  window.faults = [];
  const note = (...words) => faults.push(words.join(" "));
  console.error = note;
  addEventListener("error", (event) => note(event.message));
  addEventListener("unhandledrejection", (event) => note(event.reason));
  addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));`;

export async function startWebKit(enclosure: Enclosure): Promise<Browser> {
  const port = await freePort();
  await enclosure.start("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`]);

  async function send(path: string, body?: object) {
    const init = body ? { method: "POST", body: JSON.stringify(body) } : {};
    const response = await fetch(`http://127.0.0.1:${port}${path}`, init);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  await eventually("WebKitWebDriver to listen", () => send("/status").catch(() => false));
  const { sessionId } = await send("/session", { capabilities: {} });
  const session = `/session/${sessionId}`;
  await send(`${session}/window/rect`, { width: 420, height: 800 });

  const run = (script: string) => send(`${session}/execute/sync`, { script, args: [] });

  return {
    async open(url) {
      await send(`${session}/url`, { url });
      await run(WATCH);
    },
    press: (x, y) => send(`${session}/actions`, { actions: pressAt(x, y) }),
    screenshot: () => send(`${session}/screenshot`),
    evaluate: (expression) => run(`return ${expression}`),
    takeFaults: () => run("return window.faults.splice(0)"),
  };
}
