import { useLanguage } from "../../../i18n/language";
import { Portrait } from "../art/dinos";
import { Volcano } from "../art/scenery";
import { Emblem } from "../art/things";
import type { DinoView } from "../view";
import { figure } from "../wording";

/** The winners with their portraits, or word that nobody won. */
export function Ending(props: { view: DinoView; winners: number[]; names: string[] }) {
  const { view, winners, names } = props;
  const t = useLanguage().dinoBoard;
  const list = new Intl.ListFormat(useLanguage().tag);
  const champion = view.dinos.find((_, seat) => winners.includes(seat));
  const winnerNames = list.format(winners.map((seat) => names[seat] ?? ""));
  return (
    <section class="dino-ending" data-won={champion !== undefined}>
      <div class="dino-podium">
        {winners.map((seat) => (
          <Portrait key={seat} seat={seat} mood="happy" />
        ))}
        {!champion && (
          <Emblem>
            <Volcano />
          </Emblem>
        )}
      </div>
      <h2>{champion ? t.won(winnerNames, winners.length) : t.nobodyWon}</h2>
      {view.expedition && champion ? (
        <Ranking view={view} names={names} />
      ) : (
        <p>{champion ? t.homeWith(figure(champion.points)) : t.nobodyHome}</p>
      )}
    </section>
  );
}

/** Everyone's points, with those who got home first. */
function Ranking({ view, names }: { view: DinoView; names: string[] }) {
  const t = useLanguage().expedition;
  const rows = view.dinos
    .map(({ home, points }, seat) => ({ home, points, seat }))
    .sort((one, other) => Number(other.home) - Number(one.home) || other.points - one.points);
  return (
    <ol class="dino-ranking" aria-label={t.ranking}>
      {rows.map(({ home, points, seat }) => (
        <li key={seat}>
          <Portrait seat={seat} />
          <span>{names[seat]}</span>
          {!home && <small>{t.stillOut}</small>}
          <b>{figure(points)}</b>
        </li>
      ))}
    </ol>
  );
}
