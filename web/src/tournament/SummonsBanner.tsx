import "./tournament.css";
import { Link } from "../app/navigation";
import { useStrings } from "../i18n/language";
import { myGames } from "../lobby/feeds";
import { tablePath } from "../lobby/paths";
import { useStore } from "../state/store";
import { Icon } from "../ui/Icon";
import { strings } from "./strings";
import { answered, markAnswered } from "./summons";

/** Calls an entrant who is on some other page to a tournament game that awaits their move. */
export function SummonsBanner() {
  const t = useStrings(strings);
  const seen = useStore(answered);
  const game = useStore(myGames).find(
    ({ id, tournament, my_turn }) => tournament && my_turn && !seen.has(id),
  );
  if (!game) return null;
  return (
    <div class="summons" role="alert">
      <Icon name="trophy" />
      <p>{t.summons}</p>
      <Link href={tablePath(game.id)} class="button primary">
        {t.go}
      </Link>
      <button
        type="button"
        class="button quiet"
        aria-label={t.dismiss}
        onClick={() => markAnswered(game.id)}
      >
        <Icon name="close" />
      </button>
    </div>
  );
}
