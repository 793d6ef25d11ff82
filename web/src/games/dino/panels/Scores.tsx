import { BotBadge } from "../../../players/BotBadge";
import type { BoardProps } from "../../game";
import { Portrait } from "../art/dinos";
import { coloursOf } from "../art/palette";
import { Egg } from "../art/scenery";
import { Emblem, Star } from "../art/things";
import "./you.css";
import { useLanguage } from "../../../i18n/language";
import { ownSeat } from "../../../table/wording";
import type { Dino, DinoView } from "../view";
import { figure } from "../wording";

/** A panel for each dino: portrait, name, points, star and egg. */
export function Scores({
  table,
  names,
  clockOf,
  presenceOf,
}: Pick<BoardProps<DinoView>, "table" | "names" | "clockOf" | "presenceOf">) {
  const t = useLanguage().dinoBoard;
  const { sides } = useLanguage().dino;

  function caption(dino: Dino, seat: number): string {
    const { kind, level = 0 } = table.seats[seat] ?? {};
    const player = kind === "bot" ? t.bot(level) : seat === ownSeat(table) && t.you;
    const fate = dino.death ? t.out : dino.home && t.home;
    return [sides[seat], fate || player].filter(Boolean).join(" · ");
  }

  return (
    <ul class="dino-scores" aria-label={t.dinos}>
      {table.view.dinos.map((dino, seat) => (
        <li
          key={dino.start}
          class="dino-score"
          style={{ "--skin": coloursOf(seat).skin }}
          aria-current={table.to_act.includes(seat)}
          data-out={dino.death !== null}
        >
          <Portrait seat={seat} mood={dino.death ? "out" : "calm"} />
          <strong title={names[seat]}>{names[seat]}</strong>
          {seat === ownSeat(table) && (
            <em class="dino-you" aria-hidden="true">
              {t.you}
            </em>
          )}
          <BotBadge of={table.seats[seat]} />
          {!dino.death && clockOf(seat)}
          {presenceOf(seat)}
          <small>{caption(dino, seat)}</small>
          <b key={dino.points} role="img" aria-label={t.points(figure(dino.points))}>
            {figure(dino.points)}
          </b>
          <span class="dino-holdings">
            <span
              role="img"
              aria-label={dino.has_star ? t.hasStar : t.noStar}
              data-held={dino.has_star}
            >
              <Emblem>
                <Star />
              </Emblem>
            </span>
            <span
              role="img"
              aria-label={dino.has_egg ? t.hasEgg : t.noEgg}
              data-held={dino.has_egg}
            >
              <Emblem>
                <Egg seat={seat} />
              </Emblem>
            </span>
          </span>
        </li>
      ))}
    </ul>
  );
}
