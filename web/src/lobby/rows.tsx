import type { ListedTable, OwnTable, Seek } from "../api/types";
import { useLanguage } from "../i18n/language";
import { Row } from "./Listing";
import { Names } from "./names";
import { tablePath } from "./paths";

export function MyGameRow({ game }: { game: OwnTable }) {
  const t = useLanguage().lobby;
  if (game.my_seats.length === 0) return <TableRow table={game} />;
  const others = game.seats.filter(
    ({ kind }, seat) => kind !== "open" && !game.my_seats.includes(seat),
  );
  const isWaiting = game.status === "waiting";
  const [alone, idle] = isWaiting ? [t.noOpponentYet, t.waiting] : [t.sameScreen, t.theirTurn];
  return (
    <Row
      terms={game}
      facts={game.tournament ? [t.inTournament] : []}
      action={game.my_turn ? t.yourTurn : idle}
      isUrgent={game.my_turn}
      to={tablePath(game.id)}
    >
      {others.length > 0 && !isWaiting ? <Names seats={others} /> : alone}
    </Row>
  );
}

export function TableRow({ table }: { table: ListedTable }) {
  const t = useLanguage().lobby;
  const isOpen = table.status === "waiting";
  const seats = table.seats.filter(({ kind }) => kind === "person" || (!isOpen && kind === "bot"));
  return (
    <Row
      terms={table}
      facts={table.tournament ? [t.inTournament] : []}
      action={isOpen ? t.play : t.watch}
      to={tablePath(table.id)}
    >
      {seats.length > 0 ? <Names seats={seats} /> : t.noOpponentYet}
    </Row>
  );
}

export function SeekRow({ seek, to }: { seek: Seek; to: string | (() => void) }) {
  const t = useLanguage().lobby;
  return (
    <Row terms={seek} action={t.play} to={to}>
      <Names seats={[seek.seeker]} />
    </Row>
  );
}
