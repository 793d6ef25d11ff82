import { useLayoutEffect, useState } from "preact/hooks";
import { Store } from "../state/store";

const LINES_KEPT = 8;

const spoken = new Store("");
const withdrawn = new Store("");

/** Takes `text` out of the live region, where a screen reader could still find it. */
export function withdrawAnnouncement(text: string): void {
  withdrawn.set(text);
}

/** Reads `text` out, unless it is empty, whenever `occasion` changes. */
export function useAnnouncement(text: string, occasion: unknown = text): void {
  useLayoutEffect(() => {
    if (text) spoken.set(text);
  }, [occasion]);
}

/**
 * The live region. Lines are appended, so a quick reply never cuts off the move before it. Put it
 * before the components that announce, or it misses their first words.
 */
export function Announcer() {
  const [lines, setLines] = useState<{ id: number; text: string }[]>([]);

  function say(text: string) {
    setLines((said) => [...said, { id: (said.at(-1)?.id ?? 0) + 1, text }].slice(-LINES_KEPT));
  }

  function unsay(text: string) {
    setLines((said) => said.filter((line) => line.text !== text));
  }

  useLayoutEffect(() => spoken.subscribe(say), []);
  useLayoutEffect(() => withdrawn.subscribe(unsay), []);

  return (
    <div class="visually-hidden" role="log" aria-live="polite">
      {lines.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
