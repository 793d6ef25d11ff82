// Times a cold visit up to the first move that the server has confirmed, on a slow phone's network
// and processor: npm run bench-visit. $TABULEIRO names the program.
import { chromium, type Page } from "playwright-core";
import { ApiClient } from "../tests/support/api-client";
import { findChromium, PHONE } from "../tests/support/club";
import { Server } from "../tests/support/server";

const RUNS = 3;
const CPU_SLOWDOWN = 4;
/** DevTools' "Slow 4G", in milliseconds a request and bytes a second. */
const SLOW_4G = { latency: 562.5, downloadThroughput: 180_000, uploadThroughput: 84_375 };

interface Journey {
  title: string;
  start(server: Server): Promise<string>;
  /** What to tap, each as soon as it is there, before the first cell on offer. */
  taps: string[];
}

const JOURNEYS: Journey[] = [
  {
    title: "Home page, Reversi with a bot",
    start: async () => "/",
    taps: ['[aria-label="Jogar Reversi"]', '[data-mode="bots"]'],
  },
  {
    title: "Invite link to Reversi",
    async start({ url }) {
      const host = await ApiClient.guest(url);
      return `/t/${(await host.createTable({ game: "reversi", seats: ["open", "me"] })).id}`;
    },
    taps: [".stage-overlay button.primary"],
  },
];

/** Looks at each frame, where a locator would pause for up to half a second between looks. */
async function appearanceOf(page: Page, selector: string): Promise<number> {
  const seen = (wanted: string) => document.querySelector(wanted) && performance.now();
  return Number(await (await page.waitForFunction(seen, selector)).jsonValue());
}

/** The scripts and styles so far, in bytes. A file that is read again from the cache counts once. */
function weigh(): { raw: number; sent: number } {
  const files = (performance.getEntriesByType("resource") as PerformanceResourceTiming[]).filter(
    ({ name, transferSize }) => /\.(js|css)$/.test(name) && transferSize > 0,
  );
  return {
    raw: files.reduce((sum, file) => sum + file.decodedBodySize, 0),
    sent: files.reduce((sum, file) => sum + file.encodedBodySize, 0),
  };
}

async function travel(page: Page, address: string, taps: string[]) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Network.enable");
  await devTools.send("Network.emulateNetworkConditions", { offline: false, ...SLOW_4G });
  // As over plain HTTP on a club's network, where browsers do not offer Brotli.
  await page.setExtraHTTPHeaders({ "Accept-Encoding": "gzip, deflate" });
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });

  await page.goto(address, { waitUntil: "commit" });
  const drawn = await appearanceOf(page, taps[0] ?? "");
  const atFirst = await page.evaluate(weigh);
  for (const selector of [...taps, '[data-status="playing"] [data-action]']) {
    await appearanceOf(page, selector);
    await page.locator(selector).first().tap();
  }
  const moved = await appearanceOf(page, '[data-moves]:not([data-moves="0"])');
  return { drawn, moved, atFirst, inAll: await page.evaluate(weigh) };
}

function seconds(times: number[]): string {
  const sorted = [...times].sort((a, b) => a - b).map((ms) => (ms / 1000).toFixed(1));
  return `${sorted[(times.length - 1) / 2]} s (${sorted[0]} to ${sorted.at(-1)})`;
}

function kilobytes({ raw, sent }: ReturnType<typeof weigh>): string {
  return `${(raw / 1000).toFixed(1)} kB, sent as ${(sent / 1000).toFixed(1)}`;
}

const server = await Server.start();
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  console.log(
    `Chromium ${browser.version()}, slow 4G, CPU slowed ${CPU_SLOWDOWN} times, median of ${RUNS}`,
  );
  for (const { title, start, taps } of JOURNEYS) {
    const runs = [];
    for (let run = 0; run < RUNS; run++) {
      const page = await browser.newPage({ ...PHONE, baseURL: server.url, locale: "pt-BR" });
      runs.push(await travel(page, await start(server), taps));
      await page.close();
    }
    const [{ atFirst, inAll }] = runs;
    console.log(title);
    console.log(
      `  ready to tap  ${seconds(runs.map(({ drawn }) => drawn))}  ${kilobytes(atFirst)}`,
    );
    console.log(`  first move    ${seconds(runs.map(({ moved }) => moved))}  ${kilobytes(inAll)}`);
  }
} finally {
  await browser.close();
  await server.dispose();
}
