import type { RefObject } from "preact";
import { useRef, useState } from "preact/hooks";

type TextField = HTMLInputElement | HTMLTextAreaElement;

interface Copier<Field> {
  /** For the read-only field that holds the text. */
  field: RefObject<Field>;
  copied: boolean;
  copy(): Promise<void>;
}

/** The state of a button that puts `text` on the clipboard. */
export function useCopy<Field extends TextField = HTMLInputElement>(text: string): Copier<Field> {
  const field = useRef<Field>(null);
  const [copied, setCopied] = useState(false);

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
    } catch {
      // Pages served over plain http have no clipboard API.
      field.current?.select();
      setCopied(document.execCommand("copy"));
    }
  }

  return { field, copied, copy };
}
