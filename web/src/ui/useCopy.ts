import type { RefObject } from "preact";
import { useRef, useState } from "preact/hooks";

interface Copier {
  /** For the read-only field that holds the text. */
  field: RefObject<HTMLInputElement>;
  copied: boolean;
  copy(): Promise<void>;
}

/** The state of a button that puts `text` on the clipboard. */
export function useCopy(text: string): Copier {
  const field = useRef<HTMLInputElement>(null);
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
