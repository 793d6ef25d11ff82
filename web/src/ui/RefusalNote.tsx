import type { Refusal } from "../api/http";
import { useRefusalText } from "../api/refusals";

/** Says why a request failed; draws nothing when none did. */
export function RefusalNote({ refusal }: { refusal: Refusal | null }) {
  const text = useRefusalText(refusal);
  if (!refusal) return null;
  return (
    <p class="refusal" role="alert">
      {text}
    </p>
  );
}
