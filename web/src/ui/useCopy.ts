import type { RefObject } from "preact";
import { useRef } from "preact/hooks";
import { Store, useStore } from "../state/store";

type TextField = HTMLInputElement | HTMLTextAreaElement;

interface Copier<Field> {
  /** For the read-only field that holds the text. */
  field: RefObject<Field>;
  copied: boolean;
  copy(): Promise<void>;
}

const latest = new Store<{ field: object; text: string } | null>(null);

/** The state of a button that puts `text` on the clipboard. It is `copied` until anything else is. */
export function useCopy<Field extends TextField = HTMLInputElement>(text: string): Copier<Field> {
  const field = useRef<Field>(null);
  const last = useStore(latest);

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // Pages served over plain http have no clipboard API.
      field.current?.select();
      if (!document.execCommand("copy")) return;
    }
    latest.set({ field, text });
  }

  return { field, copied: last?.field === field && last.text === text, copy };
}
