import type { LadderGame } from "../api/types";
import { Link } from "../app/navigation";
import { useLanguage } from "../i18n/language";
import { tablePath } from "../lobby/paths";

export function LadderGames({ games }: { games: LadderGame[] }) {
  const { ladder: t, tag } = useLanguage();
  return (
    <section class="ladder-card" aria-label={t.games}>
      <h2>{t.games}</h2>
      {games.length === 0 && <p class="ladder-note">{t.noGames}</p>}
      <ul class="ladder-games">
        {games.map((game) => (
          <li key={game.id}>
            <Link href={tablePath(game.id)}>
              <span class="ladder-seats">
                {game.seats.map((seat, index) => (
                  <Seat key={index} seat={seat} />
                ))}
              </span>
              <small data-status={game.status}>
                {game.status === "over"
                  ? new Date(game.started_at).toLocaleTimeString(tag, { timeStyle: "short" })
                  : t.statuses[game.status]}
              </small>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Seat({ seat }: { seat: LadderGame["seats"][number] }) {
  const t = useLanguage().ladder;
  const { nickname, level, score, change } = seat;
  const signed = change !== null && ` ${change < 0 ? "−" : "+"}${Math.abs(change)}`;
  return (
    <span data-score={score}>
      <span>{nickname ?? (level === null ? t.deleted : t.levels(level, level))}</span>{" "}
      <small>
        {score && t.scores[score]}
        {signed}
      </small>
    </span>
  );
}
