import "./pairings.css";
import { useState } from "preact/hooks";
import type { Pairing, TournamentState } from "../api/types";
import { useLastFetched } from "../api/useFetched";
import { Link } from "../app/navigation";
import { useLanguage } from "../i18n/language";
import { tablePath } from "../lobby/paths";
import { Icon } from "../ui/Icon";
import { RefusalNote } from "../ui/RefusalNote";
import { fetchRound } from "./requests";
import { VERDICT_MARKS } from "./wording";

/** The games of one round. It follows the current round unless the visitor turns back. */
export function Pairings({ reply, names }: { reply: TournamentState; names: Map<number, string> }) {
  const t = useLanguage().tournament;
  const roundName = useLanguage().tournamentRow.round;
  const { id, round: current, pairings: live } = reply.tournament;
  const [earlier, setEarlier] = useState<number | null>(null);
  const past = useLastFetched(`${earlier}`, async () => (earlier ? fetchRound(id, earlier) : live));
  const round = earlier ?? current;

  function turnButton(to: number, label: string, icon: "previous" | "next") {
    const exists = to >= 1 && to <= current;
    return (
      <button
        type="button"
        class="button quiet"
        aria-label={label}
        aria-disabled={!exists}
        onClick={() => exists && setEarlier(to === current ? null : to)}
      >
        <Icon name={icon} />
      </button>
    );
  }

  return (
    <section class="club-card goes-first">
      <div class="pairings-head">
        <h2 aria-live="polite">{roundName(round)}</h2>
        {turnButton(round - 1, t.previousRound, "previous")}
        {turnButton(round + 1, t.nextRound, "next")}
      </div>
      <RefusalNote refusal={past.refusal} />
      <ol class="rows">
        {(earlier ? past.value : live)?.map((pairing) => (
          <li key={pairing.entrants[0]}>
            <PairingLine pairing={pairing} names={names} />
          </li>
        ))}
      </ol>
    </section>
  );
}

function PairingLine({ pairing, names }: { pairing: Pairing; names: Map<number, string> }) {
  const t = useLanguage().tournament;
  const { entrants, results, table } = pairing;
  const [verdict] = results;
  const score = results.map((each) => VERDICT_MARKS[each]).join(" : ");
  const side = (seat: number) => (
    <bdi class={results[seat]?.endsWith("win") ? "pairing-winner" : ""}>
      {names.get(entrants[seat] ?? -1)}
    </bdi>
  );
  const line = (
    <>
      {side(0)}{" "}
      <span class="pairing-score" data-verdict={verdict} title={verdict && t.verdicts[verdict]}>
        {verdict === "pending" && t.watch}
        {verdict === "bye" && t.verdicts.bye}
        {verdict !== "pending" && verdict !== "bye" && score}
      </span>{" "}
      {side(1)}
    </>
  );
  return table ? (
    <Link href={tablePath(table)} class="row pairing">
      {line}
    </Link>
  ) : (
    <div class="pairing">{line}</div>
  );
}
