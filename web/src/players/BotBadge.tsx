import "./badges.css";
import { useLanguage } from "../i18n/language";

/** Follows the name of a seat, a player or an entrant. Draws nothing for a person. */
export function BotBadge({ of }: { of: { bot_account?: boolean } | null | undefined }) {
  const t = useLanguage().lobby;
  if (!of?.bot_account) return null;
  return (
    <>
      {" "}
      <span class="bot-badge" title={t.botAccount}>
        {t.botBadge}
      </span>
    </>
  );
}
