import { useState } from "preact/hooks";
import { fetchPastGames } from "../api/players";
import type { PastGame, Seat } from "../api/types";
import { useLastFetched } from "../api/useFetched";
import { Link } from "../app/navigation";
import { findGame } from "../games";
import { type Language, useLanguage } from "../i18n/language";
import { RefusalNote } from "../ui/RefusalNote";
import { Pager } from "./Pager";

export function PastGames({ nickname }: { nickname: string }) {
  const t = useLanguage().players;
  const [page, setPage] = useState(1);
  const { value: past, refusal } = useLastFetched(`${page}`, () => fetchPastGames(nickname, page));
  return (
    <section class="roster-card profile-section">
      <h2>{t.pastGames}</h2>
      <RefusalNote refusal={refusal} />
      {past?.total === 0 && <p class="roster-empty">{t.noGames}</p>}
      <ul class="past-games">
        {past?.items.map((game) => (
          <PastGameRow key={game.table} past={game} />
        ))}
      </ul>
      {past && <Pager page={page} pages={past.pages} onTurn={setPage} />}
    </section>
  );
}

/** A guest is marked as one, since they may call themself by any player's nickname. */
function opponentName({ kind, name, nickname, level, bot_account }: Seat, lang: Language): string {
  const t = lang.players;
  if (kind === "bot") return t.bot(level ?? 0);
  if (nickname && bot_account) return t.botOpponent(nickname);
  return nickname ?? (name ? t.guest(name) : t.anonymous);
}

function PastGameRow({ past }: { past: PastGame }) {
  const lang = useLanguage();
  const t = lang.players;
  const opponents = past.opponents.map((seat) => opponentName(seat, lang));
  const ended = new Date(past.ended_at);
  return (
    <li>
      <Link href={`/t/${past.table}`} class="past-game">
        <span class="past-score" data-score={past.score}>
          {t.scores[past.score]}
        </span>{" "}
        <span class="past-text">
          <strong>{findGame(past.game)?.strings(lang).name ?? past.game}</strong>{" "}
          <small>{t.against(new Intl.ListFormat(lang.tag).format(opponents))}</small>
        </span>{" "}
        <span class="past-text past-when">
          {past.rating_change !== null && (
            <b title={t.rated}>
              {past.rating_change.toLocaleString(lang.tag, { signDisplay: "always" })}
            </b>
          )}{" "}
          <time dateTime={ended.toISOString()}>
            {ended.toLocaleDateString(lang.tag, { dateStyle: "short" })}
          </time>
        </span>
      </Link>
    </li>
  );
}
