import { useLanguage } from "../i18n/language";
import { useStore } from "../state/store";
import type { Refusal } from "./http";
import { sessionEnded } from "./identity";
import { lastAccount } from "./last-account";

/** The refusal in the visitor's language; empty for none. */
export function useRefusalText(refusal: Refusal | null): string {
  const { refusals } = useLanguage();
  const hasEnded = useStore(sessionEnded);
  if (!refusal || (refusal.code === "session_ended" && !hasEnded)) return "";
  // A device that has held a player's session does allow cookies.
  if (refusal.code === "unauthorized" && lastAccount().nickname) return refusals.session_ended;
  const byCode: Record<string, string> = refusals;
  return byCode[refusal.code] ?? refusals.unexpected;
}
