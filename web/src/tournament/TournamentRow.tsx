import type { TournamentSummary } from "../api/types";
import { useLanguage } from "../i18n/language";
import { Row } from "../lobby/Listing";
import { tournamentPath } from "./paths";
import { titleOf } from "./title";

export function TournamentRow({ tournament }: { tournament: TournamentSummary }) {
  const lang = useLanguage();
  const t = lang.tournamentRow;
  const { status, round } = tournament;
  return (
    <Row
      terms={tournament}
      facts={[t.formats[tournament.format], t.entrants(tournament.entrants)]}
      action={status === "running" ? t.round(round) : t.briefly[status]}
      to={tournamentPath(tournament.id)}
    >
      {titleOf(tournament, lang)}
    </Row>
  );
}
