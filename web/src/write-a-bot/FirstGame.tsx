import { useEffect, useState } from "preact/hooks";
import { request } from "../api/http";
import { createTable, fetchGames, fetchInvite } from "../api/tables";
import type { Table } from "../api/types";
import { useAttempt } from "../api/useAttempt";
import { useFetched } from "../api/useFetched";
import { Link } from "../app/navigation";
import { games } from "../games";
import type { Cover } from "../games/game";
import { useLanguage } from "../i18n/language";
import { GameField } from "../lobby/GameField";
import { tablePath } from "../lobby/paths";
import { Icon } from "../ui/Icon";
import { RefusalNote } from "../ui/RefusalNote";
import { Command } from "./Command";

/** Longer than the server holds a long poll. */
const POLL_MS = 60_000;

interface SetTable {
  table: Table;
  /** The invite, at the address by which this browser reached the club. */
  link: string;
}

/** Seats the student, keeps a seat for their bot, and gives any others to built-in bots. */
async function setTable(game: string): Promise<SetTable> {
  const count = (await fetchGames()).find(({ id }) => id === game)?.seats;
  const seats = ["me", "open", ...Array<string>((count ?? 2) - 2).fill("bot:1")];
  const table = await createTable({ game, seats, invite_only: true });
  const { pathname, search } = new URL((await fetchInvite(table.id)).url);
  return { table, link: location.origin + pathname + search };
}

/** Sets a table, and gives the command that seats the example bot at it. */
export function FirstGame({ python }: { python: string }) {
  const t = useLanguage().writeABot.first;
  const [game, setGame] = useState(games[0] as Cover);
  const [set, setSet] = useState<SetTable | null>(null);
  const attempt = useAttempt();

  if (set) {
    return (
      <>
        <Command label={t.run} text={`${python} bot.py "${set.link}"`} />
        <Arrival waiting={set.table} />
      </>
    );
  }
  return (
    <>
      <GameField games={games} value={game} onChange={setGame} />
      <RefusalNote refusal={attempt.refusal} />
      <button
        type="button"
        class="button primary"
        aria-busy={attempt.busy}
        onClick={() => attempt.run(async () => setSet(await setTable(game.id)))}
      >
        <Icon name="table" />
        {t.setTable}
      </button>
    </>
  );
}

function Arrival({ waiting }: { waiting: Table }) {
  const t = useLanguage().writeABot.first;
  const [{ table, polls }, setSeen] = useState({ table: waiting, polls: 0 });
  const isWaiting = table.status === "waiting";
  const { value, refusal } = useFetched(String(polls), async () =>
    isWaiting
      ? request<Table>(`/tables/${table.id}?after=${table.revision}`, undefined, POLL_MS)
      : null,
  );
  useEffect(() => {
    if (value) setSeen({ table: value, polls: polls + 1 });
  }, [value]);
  const guest = table.seats[1]?.nickname;
  return (
    <>
      <p class="account-news" role="status">
        {guest ? t.seated(guest) : t.waiting}
      </p>
      <RefusalNote refusal={refusal} />
      <Link href={tablePath(table.id)} class={guest ? "button primary" : "button"}>
        <Icon name="play" />
        {t.open}
      </Link>
    </>
  );
}
