import type { Table } from "../api/types";
import { Link } from "../app/navigation";
import type { BoardProps, Game } from "../games/game";
import { useLanguage } from "../i18n/language";
import { BotBadge } from "../players/BotBadge";
import { profilePath } from "../players/paths";
import { Icon } from "../ui/Icon";
import type { Frame } from "./session/playback";
import { ownSeat } from "./wording";

interface PlayerBarsProps extends Pick<BoardProps, "names" | "clockOf" | "presenceOf"> {
  game: Game;
  /** The position on show, which in a replay is not the table's last. */
  frame: Frame;
  table: Table;
}

export function PlayerBars({ game, frame, table, names, clockOf, presenceOf }: PlayerBarsProps) {
  const t = useLanguage().table;
  const { sides } = game.strings(useLanguage());
  const { view, to_act, outcome } = frame.table;
  const winners = frame.settled ? (outcome?.winners ?? []) : [];

  function caption(seat: number): string {
    const nickname = table.seats[seat]?.nickname;
    const needsYou = seat === ownSeat(table) && names[seat] !== t.you;
    const parts = [sides[seat], nickname !== names[seat] && nickname, needsYou && t.you];
    return parts.filter(Boolean).join(" · ");
  }

  function nameOf(seat: number) {
    const nickname = table.seats[seat]?.nickname;
    return nickname ? <Link href={profilePath(nickname)}>{names[seat]}</Link> : names[seat];
  }

  return (
    <ul class="players" aria-label={t.players}>
      {names.map((name, seat) => (
        <li key={seat} class="player" aria-current={to_act.includes(seat)}>
          <game.SideIcon seat={seat} />
          <span class="player-name">
            <strong title={name}>{nameOf(seat)}</strong>
            <BotBadge of={table.seats[seat]} />
            {winners.includes(seat) && <Icon name="trophy" />}
          </span>
          {clockOf(seat)}
          <small>{caption(seat)}</small>
          {presenceOf(seat)}
          {game.score && <span class="player-score">{game.score(view, seat)}</span>}
        </li>
      ))}
    </ul>
  );
}
