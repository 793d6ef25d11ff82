// What a page offers to a finger, and what a press changed. These functions run in the page.

export interface Control {
  /** Names it the same way on every visit. */
  key: string;
  /** What a person would call it. */
  name: string;
  isInHeader: boolean;
  /** Whether it belongs to a game's board, where chance decides what is on offer. */
  isOnBoard: boolean;
}

export interface Look {
  controls: Control[];
  address: string;
  /** Changes when it is no longer the same screen: another page, language or stage of a game. */
  screen: string;
  /** Hashes of the markup and the fields' values, outside dialogs and in each of them. */
  page: number;
  dialogs: number[];
  /** The visitor's preferences. */
  storage: string;
  /** Whether the focus is in a field, as after a tap on it. */
  isInField: boolean;
  /** Whether the page says that more is to come, as an analysis does. */
  isWorking: boolean;
  /** Whether a page or a dialog is still being downloaded. */
  isLoading: boolean;
}

declare global {
  interface Window {
    controlsByKey: Map<string, HTMLElement>;
  }
}

/** Looks at the page once it has had two frames to draw and to deliver late events. */
export async function look(): Promise<Look> {
  const MOST_OF_A_KIND = 9;
  const CONTROLS = "a[href], button, input, select, summary, textarea, [role=button]";
  const FIELDS = "select, textarea, input:not([type=checkbox], [type=radio], [type=range])";
  const IDLE = ':disabled, [aria-disabled="true"], [inert] *';
  const CHOSEN =
    '[type=radio]:checked, a[aria-current], button[aria-current="true"], [aria-current="step"]';
  // A table holds news back while it shows a move, unless its board is pressed.
  document
    .querySelector(".grid-board, .dino-board")
    ?.dispatchEvent(new PointerEvent("pointerdown"));
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);

  const dialogs = [...document.querySelectorAll("dialog[open]")];
  const isShown = (each: HTMLElement) =>
    each.checkVisibility({ visibilityProperty: true }) && each.offsetWidth > 1;
  const isForeign = (each: Element) =>
    each instanceof HTMLAnchorElement && each.host !== "" && each.host !== location.host;
  const kindOf = (each: Element) =>
    [each.parentElement, each].map((part) => `${part?.localName}.${part?.classList[0] ?? ""}`);
  const textOf = (each: Element) => (each.closest("label") ?? each).textContent?.trim() ?? "";

  const nameOf = (each: HTMLElement) =>
    // biome-ignore lint/performance/useDomNodeTextContent: a name is the first line as it is drawn
    ((each as HTMLInputElement).labels?.[0] ?? each).innerText.split("\n")[0] ?? "";

  const kinds = new Map<string, HTMLElement[]>();
  for (const each of (dialogs.at(-1) ?? document).querySelectorAll<HTMLElement>(CONTROLS)) {
    if (!isShown(each) || isForeign(each)) continue;
    const isWorded = !each.matches("select, textarea, [type=range], .moves *");
    const words = isWorded ? textOf(each).replace(/[^\p{L} ]/gu, "") : "";
    const kind = `${each.closest("dialog") ? "dialog " : ""}${kindOf(each).join(">")} ${words}`;
    kinds.set(kind, [...(kinds.get(kind) ?? []), each]);
  }

  window.controlsByKey = new Map();
  const isUsable = (each: Element) =>
    !each.matches(`${IDLE}, ${CHOSEN}`) && !textOf(each).startsWith("Copied");
  for (const [kind, all] of kinds) {
    // One cell stands for a board, and one row for a list.
    const isMany = all.length > MOST_OF_A_KIND || all[0]?.closest("td, .moves");
    for (const [index, each] of (isMany ? all.filter(isUsable).slice(0, 1) : all).entries()) {
      if (isUsable(each)) window.controlsByKey.set(`${kind} ${index}`, each);
    }
  }

  function contentOf(root: Element): number {
    const copy = root.cloneNode(true) as Element;
    for (const part of copy.querySelectorAll("link, dialog, .clock, .header-count, [role=log]"))
      part.remove();
    const values = [...root.querySelectorAll<HTMLInputElement>("input, select, textarea")]
      .filter((field) => (field.closest("dialog") ?? document.documentElement) === root)
      .map((field) => `${field.value} ${field.checked}`);
    const text = `${copy.outerHTML.replace(/ tabindex="[^"]*"/g, "")} ${values}`;
    let hash = 0;
    for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 16777619);
    return hash;
  }

  return {
    controls: [...window.controlsByKey].map(([key, each]) => ({
      key,
      name: each.ariaLabel ?? nameOf(each),
      isInHeader: each.closest("header") !== null,
      isOnBoard: each.matches(".stage *:not(dialog *)"),
    })),
    address: location.href,
    screen: [
      location.pathname,
      document.documentElement.lang,
      document.querySelector("main")?.dataset.status,
    ].join(),
    page: contentOf(document.documentElement),
    dialogs: dialogs.map(contentOf),
    storage: Object.entries(localStorage).sort().join(),
    isInField: document.activeElement?.matches(FIELDS) ?? false,
    isLoading: document.querySelector(".part-loading") !== null,
    isWorking: document.querySelector('[aria-busy="true"], [data-thinking="true"]') !== null,
  };
}

/** Waits until the page has a heading, and is working on nothing. */
export async function untilDrawn(): Promise<void> {
  const shows = (selector: string) => document.querySelector(selector) !== null;
  while (
    !shows("main h1, main h2") ||
    shows('[aria-busy="true"], [data-thinking="true"], .part-loading')
  ) {
    await new Promise((later) => setTimeout(later, 10));
  }
}

/**
 * Goes to an address without loading the client again, if the preferences are still `storage`.
 * Otherwise it clears them and gives false.
 */
export async function goWithin(to: { address: string; storage: string | null }): Promise<boolean> {
  if (Object.entries(localStorage).sort().join() !== to.storage) {
    localStorage.clear();
    return false;
  }
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  await new Promise(requestAnimationFrame);
  for (const each of ["/elsewhere", to.address]) {
    history.replaceState(null, "", each);
    dispatchEvent(new PopStateEvent("popstate"));
    await new Promise((rendered) => setTimeout(rendered));
  }
  return true;
}

/** Scrolls to a control of the last look, and gives a spot where it shows; none if it is covered. */
export function aimAt(key: string): { x: number; y: number } | null {
  const control = window.controlsByKey.get(key);
  if (!control) return null;
  control.scrollIntoView({ block: "center", inline: "center" });
  const { left, top, width, height } = control.getClientRects()[0] ?? new DOMRect();
  const { type, value, min, max } = control as HTMLInputElement;
  // A slider moves only if it is pressed away from its thumb.
  const farEnd = Number(value) > (Number(min) + Number(max)) / 2 ? 0.1 : 0.9;
  const spots = (type === "range" ? [farEnd] : [0.5, 0.25, 0.75]).map((across) => ({
    x: left + width * across,
    y: top + height / 2,
  }));
  const target = control.closest("label") ?? control;
  return spots.find(({ x, y }) => target.contains(document.elementFromPoint(x, y))) ?? null;
}

export function leaveField(): void {
  (document.activeElement as HTMLElement | null)?.blur();
}
