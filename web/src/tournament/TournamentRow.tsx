import type { TournamentSummary } from "../api/types";
import { useLanguage } from "../i18n/language";
import { Row } from "../lobby/Listing";
import { tournamentPath } from "./paths";
import { titleOf } from "./title";

interface TournamentRowProps {
  tournament: TournamentSummary;
  /** Further facts. */
  more?: string[];
}

export function TournamentRow({ tournament, more = [] }: TournamentRowProps) {
  const lang = useLanguage();
  const t = lang.tournamentRow;
  const { status, round } = tournament;
  return (
    <Row
      terms={tournament}
      facts={[t.formats[tournament.format], t.entrants(tournament.entrants), ...more]}
      action={status === "running" ? t.round(round) : t.briefly[status]}
      to={tournamentPath(tournament.id)}
    >
      {titleOf(tournament, lang)}
    </Row>
  );
}
