import { setTimeout as sleep } from "node:timers/promises";
import type { Page, Request } from "playwright-core";
import { aimAt, type Control, goWithin, type Look, leaveField, look, untilDrawn } from "./controls";
import { Feeds } from "./feeds";
import { TableTraffic } from "./table-traffic";
import { fingerOn, type Spot } from "./touch";

/** How long a press may take to show, before it is called dead. */
const PATIENCE_MS = 10_000;
/** How many fresh screens a control may need, since the dice decide where the same presses lead. */
const DEALS = 8;
/** The buttons whose whole job is to close their dialog. */
const DISMISSES = /^(Close|Cancel|Done|Keep playing|Go back|Play|Return|Choose another move)$/;

/** A control, and the presses that bring it up on a fresh screen. */
interface Route {
  control: Control;
  through: Control[];
  /** Every press that had been made when it came up, since some need more than their opener. */
  history: Control[];
}

interface Press {
  after: Look;
  didSomething: boolean;
}

/** Finds a screen's controls, and those that they bring up, and taps each of them once. */
export class Presser {
  readonly faults: string[] = [];
  /** Each as `screen: control > control`. */
  readonly pressed: string[] = [];
  /** The addresses that presses led to. */
  readonly reached = new Set<string>();
  private readonly known = new Set<string>();
  private readonly requests = new Set<Request>();
  /** Counts what leaves no mark on the page: a change sent, a download, a new tab. */
  private deeds = 0;
  private readonly feeds: Feeds;
  /** As they were when a screen was last opened. */
  private cookies = "";
  private storage = "";

  private constructor(
    private readonly page: Page,
    private readonly tap: (spot: Spot) => Promise<void>,
  ) {
    this.feeds = new Feeds(page);
    page.on("request", (request) => {
      const { pathname } = new URL(request.url());
      const isLongPoll = pathname.endsWith("/wait");
      if (/^\/(api|assets)\//.test(pathname) && !isLongPoll) this.requests.add(request);
      if (request.method() !== "GET" && !isLongPoll) this.deeds++;
    });
    page.on("requestfinished", (request) => this.requests.delete(request));
    page.on("requestfailed", (request) => this.requests.delete(request));
    page.on("download", () => this.deeds++);
    page.on("filechooser", () => this.deeds++);
    page.on("popup", (tab) => tab.close().then(() => this.deeds++));
  }

  static async on(page: Page): Promise<Presser> {
    return new Presser(page, await fingerOn(page));
  }

  /** An action on a table's socket counts as a request does. */
  private get allDeeds(): number {
    return this.deeds + TableTraffic.of(this.page).onSocket.length;
  }

  private get isBusy(): boolean {
    return this.requests.size > 0 || TableTraffic.of(this.page).isBusy;
  }

  /** `prepare` gives the address of the screen as it is before any press, each time it is called. */
  async pressAll(screen: string, prepare: () => Promise<string>): Promise<void> {
    const waiting: Route[] = [];
    let history: Control[] = [];
    const note = (now: Look, through: Control[], before?: Look) => {
      for (const control of [...now.controls].reverse()) {
        const id = control.isInHeader ? control.key : `${screen} ${control.key}`;
        if (this.known.has(id) || (before && offers(before, control))) continue;
        this.known.add(id);
        waiting.push({ control, through, history });
      }
    };

    let now: Look | null = await this.open(await prepare());
    note(now, []);
    while (waiting.length > 0) {
      // Going on from where the last press left the page saves opening it again.
      const atHand = waiting.findLastIndex(({ control }) => now && offers(now, control));
      const [route] = waiting.splice(atHand, 1) as [Route];
      const { control, through } = route;
      const title = `${screen}: ${[...through, control].map(({ name }) => name).join(" > ")}`;
      const deeds = this.deeds;
      let result: Press | null = now && (await this.press(control, now));
      if (!now || !result) {
        history = through;
        now = await this.replay(await prepare(), [...history, control], 0);
        for (let left = control.isOnBoard ? 1 : DEALS; left > 0 && !offers(now, control); left--) {
          history = route.history;
          now = await this.replay(
            await prepare(),
            [...history, control],
            left > 1 ? 0 : PATIENCE_MS,
          );
        }
        result = await this.press(control, now);
      }

      const before: Look = now;
      if (result) this.pressed.push(title);
      if (result && !result.didSomething) this.faults.push(`${title} does nothing`);
      if (!result && !control.isOnBoard) this.faults.push(`${title} cannot be reached`);
      now = result?.after ?? before;
      if (result) history = [...history, control];
      this.reached.add(new URL(now.address).pathname);
      const isSomeoneElse = this.deeds > deeds && (await this.readCookies()) !== this.cookies;
      if (now.screen !== before.screen || isSomeoneElse) now = null;
      else note(now, [...through, control], before);
    }
  }

  /** Makes all the presses but the last, giving each control `patienceMs` to come up. */
  private async replay(address: string, presses: Control[], patienceMs: number): Promise<Look> {
    let now = await this.open(address);
    for (const [index, control] of presses.entries()) {
      const end = Date.now() + (control.isOnBoard ? 0 : patienceMs);
      while (!offers(now, control) && Date.now() < end) now = await this.settle();
      if (index < presses.length - 1) now = (await this.press(control, now))?.after ?? now;
    }
    return now;
  }

  /** Loads the client again only if a press has changed who the visitor is, or their preferences. */
  private async open(address: string): Promise<Look> {
    const cookies = await this.readCookies();
    const storage = cookies === this.cookies ? this.storage : null;
    if (!(await this.page.evaluate(goWithin, { address, storage }))) {
      await this.page.goto(address);
      this.requests.clear();
    }
    await this.page.evaluate(untilDrawn);
    const opened = await this.catchUp(() => true);
    this.cookies = cookies;
    this.storage = opened.storage;
    return opened;
  }

  private async readCookies(): Promise<string> {
    return (await this.page.context().cookies()).map(({ value }) => value).join();
  }

  /** Looks once the page has all that was on its way: replies, the feeds' news and slow answers. */
  private async catchUp(hasServerChanged: () => boolean): Promise<Look> {
    const news = this.feeds.news;
    const now = await this.settle();
    if (hasServerChanged() || this.feeds.isOpening) await this.feeds.catchUp();
    if (now.isWorking) await this.page.evaluate(untilDrawn);
    return now.isWorking || this.feeds.news > news ? this.settle() : now;
  }

  /** Looks until no request is under way and the page has stopped changing, if it ever does. */
  private async settle(): Promise<Look> {
    let earlier = await this.page.evaluate(look);
    for (const end = Date.now() + PATIENCE_MS; Date.now() < end; ) {
      const wasBusy = this.isBusy || earlier.isLoading;
      const later = await this.page.evaluate(look);
      if (!wasBusy && !this.isBusy && isSame(earlier, later)) return later;
      earlier = later;
    }
    return earlier;
  }

  /** Gives nothing if the control is not there to be pressed. */
  private async press(control: Control, before: Look): Promise<Press | null> {
    const spot = offers(before, control) && (await this.page.evaluate(aimAt, control.key));
    if (!spot) return null;
    const deeds = this.allDeeds;
    if (before.isInField) await this.page.evaluate(leaveField);
    await this.tap(spot);
    for (const end = Date.now() + PATIENCE_MS; ; await sleep(50)) {
      const after = await this.catchUp(() => this.allDeeds > deeds);
      const { isInField } = after;
      const onlyClosed =
        after.dialogs.length < before.dialogs.length &&
        isSame({ ...before, dialogs: [] }, { ...after, dialogs: [] });
      const hasChanged = onlyClosed ? DISMISSES.test(control.name) : !isSame(before, after);
      const didSomething = isInField || hasChanged || this.allDeeds > deeds;
      if (didSomething || Date.now() > end) return { after, didSomething };
    }
  }
}

function offers({ controls }: Look, { key }: Control): boolean {
  return controls.some((each) => each.key === key);
}

function isSame(one: Look, other: Look): boolean {
  const seen = ({ address, page, dialogs }: Look) => [address, page, ...dialogs].join("\n");
  return seen(one) === seen(other);
}
