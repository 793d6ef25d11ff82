import { useLayoutEffect } from "preact/hooks";
import type { Study } from "./study";

function isMeantForSomethingElse(event: KeyboardEvent): boolean {
  const isInField = event.target instanceof Element && event.target.closest("input, dialog");
  return event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || !!isInField;
}

/** Shows what `after` makes of a key pressed anywhere. A key that gives nothing is the browser's. */
export function useStudyKeys(
  after: (key: string) => Study | null | undefined,
  onChange: (study: Study) => void,
): void {
  useLayoutEffect(() => {
    function follow(event: KeyboardEvent) {
      const next = isMeantForSomethingElse(event) ? null : after(event.key);
      if (!next) return;
      event.preventDefault();
      onChange(next);
    }
    addEventListener("keydown", follow);
    return () => removeEventListener("keydown", follow);
  });
}
