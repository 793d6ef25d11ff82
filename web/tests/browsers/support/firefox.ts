// Drives Firefox over WebDriver BiDi, which it speaks with no driver in between.
import { EventEmitter, once } from "node:events";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import WebSocket from "ws";
import { eventually } from "../../support/eventually";
import { type Browser, type Enclosure, pressAt } from "./browser";

function preferences(proxyPort: number): string {
  return Object.entries({
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": proxyPort,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": proxyPort,
    "network.proxy.allow_bypass": false,
    "network.proxy.failover_direct": false,
    "network.dns.disabled": true,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "intl.accept_languages": "en-US",
  })
    .map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`)
    .join("");
}

export async function startFirefox(enclosure: Enclosure): Promise<Browser> {
  await writeFile(join(enclosure.home, "user.js"), preferences(enclosure.proxyPort));
  let address: string | undefined;
  await enclosure.start(
    process.env.FIREFOX ?? "firefox-esr",
    ["--headless", "--no-remote", "--profile", enclosure.home, "--remote-debugging-port=0"],
    (line) => {
      address ??= /^WebDriver BiDi listening on (\S+)/.exec(line)?.[1];
    },
  );
  const socket = new WebSocket(`${await eventually("Firefox to listen", () => address)}/session`);
  await once(socket, "open");

  const faults: string[] = [];
  const replies = new EventEmitter();
  socket.on("message", (text) => {
    const message = JSON.parse(String(text));
    if (message.type !== "event") replies.emit(String(message.id), message);
    else if (message.params.level === "error") faults.push(message.params.text);
  });
  let lastId = 0;
  async function send(method: string, params: object) {
    socket.send(JSON.stringify({ id: ++lastId, method, params }));
    const [reply] = await once(replies, String(lastId));
    if (reply.type === "error") throw new Error(`${method}: ${reply.message}`);
    return reply.result;
  }

  await send("session.new", { capabilities: {} });
  await send("session.subscribe", { events: ["log.entryAdded"] });
  const { context } = await send("browsingContext.create", { type: "tab" });
  await send("browsingContext.setViewport", { context, viewport: { width: 1024, height: 700 } });

  return {
    takeFaults: async () => faults.splice(0),
    open: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
    press: (x, y) => send("input.performActions", { context, actions: pressAt(x, y) }),
    screenshot: async () => (await send("browsingContext.captureScreenshot", { context })).data,
    async evaluate(expression) {
      const { result, exceptionDetails } = await send("script.evaluate", {
        expression: `JSON.stringify((${expression}) ?? null)`,
        target: { context },
        awaitPromise: false,
      });
      if (exceptionDetails) throw new Error(exceptionDetails.text);
      return JSON.parse(result.value);
    },
  };
}
