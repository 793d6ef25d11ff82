import "./standings.css";
import { useState } from "preact/hooks";
import { API_ROOT } from "../api/http";
import type { RoundResult, Standing, TournamentState } from "../api/types";
import { Link } from "../app/navigation";
import { useLanguage } from "../i18n/language";
import { BotBadge } from "../players/BotBadge";
import { profilePath } from "../players/paths";
import { Icon } from "../ui/Icon";
import { Confirm } from "./Confirm";
import { tournamentPath } from "./paths";
import { sendCommand } from "./requests";
import { VERDICT_MARKS } from "./wording";

const TIE_BREAKS = {
  swiss: ["buchholz", "sonneborn_berger"],
  round_robin: ["head_to_head", "sonneborn_berger"],
} as const;

/** A longer table scrolls in its card, so that the round's games stay within reach. */
const MOST_UNSCROLLED = 16;

interface StandingsProps {
  reply: TournamentState;
  names: Map<number, string>;
  mayRemove: boolean;
}

/** Before the first round it is just the list of entrants. */
export function Standings({ reply: { tournament, you }, names, mayRemove }: StandingsProps) {
  const t = useLanguage().tournament;
  const { removalRenews } = useLanguage().event;
  const figure = new Intl.NumberFormat(useLanguage().tag).format;
  const [removing, setRemoving] = useState<number | null>(null);
  const { id, standings, status } = tournament;
  const hasStarted = tournament.round > 0;
  const isLong = standings.length > MOST_UNSCROLLED;
  const tieBreaks = TIE_BREAKS[tournament.format];
  const title = status === "finished" ? t.finalStandings : t.standings;

  return (
    <section class={`club-card ${hasStarted ? "goes-first" : ""}`}>
      <h2>{hasStarted ? title : `${t.entrantsTitle} · ${standings.length}`}</h2>
      {standings.length === 0 && <p class="club-note">{t.noEntrants}</p>}
      <div class="standings-frame" tabIndex={isLong ? 0 : undefined} data-long={isLong}>
        <table class="standings" hidden={standings.length === 0}>
          <thead class={hasStarted ? "" : "visually-hidden"}>
            <tr>
              <Heading short="#" long={t.place} />
              <th scope="col">{t.entrant}</th>
              {hasStarted && (
                <>
                  <Heading {...t.points} />
                  {tieBreaks.map((name) => (
                    <Heading key={name} {...t.tieBreaks[name]} />
                  ))}
                </>
              )}
              {mayRemove && <Heading short="" long={t.remove} />}
            </tr>
          </thead>
          <tbody>
            {standings.map((line, index) => (
              <tr key={line.entrant} class={line.entrant === you.entrant ? "own" : ""}>
                <td class="standings-place" data-medal={status === "finished" ? line.place : 0}>
                  <span>{hasStarted ? line.place : index + 1}</span>
                </td>
                <EntrantCell
                  line={line}
                  name={names.get(line.entrant) ?? ""}
                  isOwn={line.entrant === you.entrant}
                />
                {hasStarted && (
                  <>
                    <td class="standings-points">{figure(line.points)}</td>
                    {tieBreaks.map((name) => (
                      <td key={name}>{figure(line[name])}</td>
                    ))}
                  </>
                )}
                {mayRemove && (
                  <td class="standings-remove">
                    {line.status !== "removed" && (
                      <button
                        type="button"
                        class="button quiet"
                        aria-label={t.removeName(names.get(line.entrant) ?? "")}
                        onClick={() => setRemoving(line.entrant)}
                      >
                        <Icon name="close" />
                      </button>
                    )}
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {hasStarted && (
        <>
          <MarksLegend standings={standings} />
          <p class="standings-legend">
            {tieBreaks.map((name) => `${t.tieBreaks[name].short} = ${t.tieBreaks[name].long}. `)}
            {t.thenWins}
          </p>
          <div class="standings-exports">
            <Export id={id} file="standings.csv" label={t.standingsCsv} />
            <Export id={id} file="games.csv" label={t.gamesCsv} />
          </div>
        </>
      )}
      {removing !== null && (
        <Confirm
          title={t.removeName(names.get(removing) ?? "")}
          warning={`${t.removeWarning} ${tournament.invite_only ? removalRenews : ""}`}
          action={t.remove}
          onConfirm={() => sendCommand(id, "remove", { entrant: removing })}
          onClose={() => setRemoving(null)}
        />
      )}
    </section>
  );
}

function Heading({ short, long }: { short: string; long: string }) {
  return (
    <th scope="col" title={long}>
      <span aria-hidden="true">{short}</span>
      <span class="visually-hidden">{long}</span>
    </th>
  );
}

function EntrantCell({ line, name, isOwn }: { line: Standing; name: string; isOwn: boolean }) {
  const t = useLanguage().tournament;
  const { who, status, results } = line;
  const notes = [isOwn && t.you, status !== "active" && t.left[status]].filter(Boolean);
  return (
    <th scope="row">
      <div class="standings-entrant">
        <span class="standings-name">
          <bdi>{who.nickname ? <Link href={profilePath(who.nickname)}>{name}</Link> : name}</bdi>
          <BotBadge of={who} /> <small>{notes.join(", ")}</small>
        </span>
        {results.length > 0 && <Results results={results} />}
      </div>
    </th>
  );
}

function Results({ results }: { results: (RoundResult | null)[] }) {
  const t = useLanguage().tournament;
  const roundName = useLanguage().tournamentRow.round;
  const words = results.map((verdict) => (verdict ? t.verdicts[verdict] : t.notPaired));
  return (
    <span class="standings-results" role="img" aria-label={`${t.results}: ${words.join(", ")}`}>
      {results.map((verdict, round) => (
        <i key={round} data-verdict={verdict} title={`${roundName(round + 1)}: ${words[round]}`}>
          {verdict && VERDICT_MARKS[verdict]}
        </i>
      ))}
    </span>
  );
}

/** Explains the marks that the standings hold, which are also those of the rounds' games. */
function MarksLegend({ standings }: { standings: Standing[] }) {
  const t = useLanguage().tournament;
  const used = new Set(standings.flatMap(({ results }) => results));
  const verdicts = [...(Object.keys(VERDICT_MARKS) as RoundResult[]), null];
  return (
    <ul class="standings-marks" aria-label={t.marks}>
      {verdicts
        .filter((verdict) => used.has(verdict))
        .map((verdict) => (
          <li key={verdict}>
            <i data-verdict={verdict}>{verdict && VERDICT_MARKS[verdict]}</i>{" "}
            {verdict ? t.verdicts[verdict] : t.notPaired}
          </li>
        ))}
    </ul>
  );
}

function Export({ id, file, label }: { id: string; file: string; label: string }) {
  return (
    <a class="button quiet" href={`${API_ROOT}${tournamentPath(id)}/${file}`} download="">
      <Icon name="download" />
      {label}
    </a>
  );
}
