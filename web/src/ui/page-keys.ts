/**
 * Whether a key pressed anywhere on the page may drive the board. It may not while a dialog is
 * open, or in a field, or inside an element marked `data-own-keys`.
 */
export function isForTheBoard(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  const { target } = event;
  const isTaken = target instanceof Element && target.closest("input, select, [data-own-keys]");
  return !isTaken && !document.querySelector("dialog[open]");
}

let cameByTab = false;
addEventListener("pointerdown", () => {
  cameByTab = false;
});
addEventListener("keydown", ({ key }) => {
  cameByTab ||= key === "Tab";
});

/** Whether Tab has been pressed since the last click or tap, so that the focus was put on purpose. */
export function focusCameByTab(): boolean {
  return cameByTab;
}
