import "./players.css";
import { useLanguage } from "../i18n/language";

/** Follows the `Avatar` of a player who is online. */
export function OnlineDot() {
  const { online } = useLanguage().challenges;
  return <i class="online-dot" role="img" aria-label={online} title={online} />;
}
