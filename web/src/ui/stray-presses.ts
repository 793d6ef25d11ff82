// A press may work only a control that was there for it when it began. Browsers aim a tap's click
// at whatever is under the finger once it lifts, and each half of a double tap on its own.

const CONTROLS = "a[href], button, dialog, input, label, select, summary, textarea";
const IDLE = ':disabled, [aria-disabled="true"]';
/** These stay put, and a press on one is meant for it even before the rival's move shows. */
const CELLS = '[role="grid"] button';

/** A press this soon after another, and this near it, is the second half of a double tap. */
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 32;
/** How far outside a control a finger may land and still press it. */
const REACH_PX = 16;
/** Keeps a probe clear of a control's rounded corners. */
const INSET_PX = 8;

interface Point {
  clientX: number;
  clientY: number;
}

interface Press {
  down: PointerEvent;
  /** The controls around it that could be pressed as it began. */
  offered: Map<Element, { box: DOMRect; text: string | null }>;
  /** The first half, if this may be the second of a double tap. */
  first: Press | null;
  /** Unset until it lifts, and for good if it only met an idle control. */
  liftedAt?: number;
}

/** The press whose click is still to come. */
let current: Press | null = null;
/** The last press that was let through. A stopped one does not count, so tapping on gets through. */
let last: Press | null = null;

/**
 * Stops, for the whole page, the click that would fall on what its own press brought up, or on
 * what the first half of its double tap did. Keys, drags and assistive technology pass untouched.
 */
export function stopStrayPresses(): void {
  const capture = { capture: true };
  addEventListener("pointerdown", begin, capture);
  addEventListener("pointerup", lift, capture);
  addEventListener("pointercancel", forget, capture);
  addEventListener("mousedown", stopIfStray, capture);
  addEventListener("click", finish, capture);
}

function begin(down: PointerEvent): void {
  if (!down.isTrusted) return;
  // Safari sends no click for a tap on anything but a control.
  last = current ?? last;
  const isSecond =
    last?.liftedAt !== undefined &&
    down.timeStamp - last.liftedAt < DOUBLE_TAP_MS &&
    distance(down, last.down) < DOUBLE_TAP_PX;
  if (last) last.first = null;
  current = { down, offered: controlsAround(down), first: isSecond ? last : null };
  if (isSlider(down.target) && repeats(current, down)) holdStill(down.target);
}

function isSlider(target: EventTarget | null): target is HTMLInputElement {
  return target instanceof HTMLInputElement && target.type === "range";
}

/** A slider follows the finger from the moment it lands, without waiting for a click. */
function holdStill(field: HTMLInputElement): void {
  const { value } = field;
  const holding = new AbortController();
  const options = { capture: true, signal: holding.signal };
  function undo(event: Event) {
    field.value = value;
    event.stopPropagation();
  }
  for (const type of ["input", "change"]) field.addEventListener(type, undo, options);
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => holding.abort(), options);
  }
}

function lift(up: PointerEvent): void {
  if (current?.down.pointerId !== up.pointerId) return;
  if (!controlOf(up.target)?.matches(IDLE)) current.liftedAt = up.timeStamp;
}

function forget(): void {
  current = null;
}

function finish(click: MouseEvent): void {
  if (!current || !isOf(current, click)) return;
  const isEcho = repeats(current, click);
  stopIfStray(click);
  if (!isEcho) last = current;
  forget();
}

function stopIfStray(event: MouseEvent): void {
  const control = controlOf(event.target);
  if (!control || !current || !isOf(current, event)) return;
  if (current.offered.has(control) && !repeats(current, event)) return;
  event.preventDefault();
  event.stopPropagation();
}

/** A click by key has no count, and one by another finger or a screen reader falls elsewhere. */
function isOf(press: Press, event: MouseEvent): boolean {
  return event.detail > 0 && distance(press.down, event) < DOUBLE_TAP_PX;
}

/** Whether it ends a double tap on a control that has come, moved or changed since the first half. */
function repeats({ down, first }: Press, event: MouseEvent): boolean {
  const control = controlOf(event.target);
  // The system counts a mouse's clicks by its user's own settings.
  if (!control || !first || (down.pointerType === "mouse" && event.detail < 2)) return false;
  const before = first.offered.get(control);
  if (!before || before.text !== control.textContent) return true;
  return distance(down, nearestIn(before.box, down)) > REACH_PX;
}

function controlsAround(down: PointerEvent): Press["offered"] {
  const offered: Press["offered"] = new Map();
  const pressed = controlOf(down.target);
  for (const control of document.querySelectorAll(CONTROLS)) {
    const box = control.getBoundingClientRect();
    const isThere = control === pressed || showsNear(control, box, down);
    const isReady = !control.matches(IDLE) || control.matches(CELLS);
    if (isThere && isReady) offered.set(control, { box, text: control.textContent });
  }
  return offered;
}

function showsNear(control: Element, box: DOMRect, point: Point): boolean {
  if (distance(point, nearestIn(box, point)) > DOUBLE_TAP_PX + REACH_PX) return false;
  const { clientX, clientY } = nearestIn(box, point, INSET_PX);
  return controlOf(document.elementFromPoint(clientX, clientY)) === control;
}

/** A label stands for the field inside it, and a dialog for its backdrop. */
function controlOf(target: EventTarget | null): Element | null {
  return target instanceof Element ? (target.closest("label") ?? target.closest(CONTROLS)) : null;
}

function nearestIn(box: DOMRect, point: Point, inset = 0): Point {
  const clamp = (value: number, start: number, length: number) => {
    const margin = Math.min(inset, length / 2);
    return Math.max(start + margin, Math.min(value, start + length - margin));
  };
  return {
    clientX: clamp(point.clientX, box.left, box.width),
    clientY: clamp(point.clientY, box.top, box.height),
  };
}

function distance(one: Point, other: Point): number {
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
}
