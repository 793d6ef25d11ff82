import { useLayoutEffect, useState } from "preact/hooks";
import { Refusal } from "../api/http";
import { sessionNumber } from "../api/identity";
import { useRefusalText } from "../api/refusals";
import { NotFoundPage } from "../app/NotFoundPage";
import { Link, usePageTitle } from "../app/navigation";
import { findGame } from "../games";
import type { Game, Hold, Step } from "../games/game";
import { useLanguage } from "../i18n/language";
import { AwaitedPage } from "../parts/Awaited";
import { useStore } from "../state/store";
import { Icon } from "../ui/Icon";
import { RefusalNote } from "../ui/RefusalNote";
import { TableSession } from "./session/table-session";
import { TableScreen } from "./TableScreen";

/** Until its game has been downloaded, no table holds back the next. */
function holdOf(step: Step): Hold {
  return findGame(step.table.game)?.part.module.value?.game.hold(step) ?? 0;
}

/** Opens the table afresh when the visitor logs in or out, since their seats change. */
export function TablePage({ id }: { id: string }) {
  return <TableVisit key={`${id} ${useStore(sessionNumber)}`} id={id} />;
}

/** Keeps a session open for one table, and shows it once it has arrived. */
function TableVisit({ id }: { id: string }) {
  const t = useLanguage().table;
  const [session] = useState(() => new TableSession(id, holdOf));
  const frame = useStore(session.playback.frame);
  const arrival = useStore(session.latest);
  const failure = useStore(session.failure);
  const reconnecting = useStore(session.reconnecting);

  useLayoutEffect(() => {
    session.open();
    return () => session.close();
  }, [session]);

  if (failure?.code === "not_found") return <NotFoundPage />;
  if (failure?.code === "no_spectators") return <PrivateTablePage refusal={failure} />;
  const cover = frame && findGame(frame.table.game);
  if (frame && arrival && cover && !failure) {
    const screen = ({ game }: { game: Game }) => {
      const variant = game.variant?.(frame.table) ?? game;
      return <TableScreen game={variant} frame={frame} arrival={arrival} session={session} />;
    };
    return <AwaitedPage part={cover.part}>{screen}</AwaitedPage>;
  }

  const refusal = failure ?? (frame && new Refusal("unknown_game"));
  return (
    <main class="message-page">
      <RefusalNote refusal={refusal} />
      {!refusal && <p role="status">{reconnecting ? t.reconnecting : t.connecting}</p>}
    </main>
  );
}

function PrivateTablePage({ refusal }: { refusal: Refusal }) {
  const t = useLanguage().table;
  usePageTitle(t.privateTable);
  return (
    <main class="message-page private-table">
      <Icon name="lock" />
      <h1>{t.privateTable}</h1>
      <p role="alert">{useRefusalText(refusal)}</p>
      <Link href="/" class="button primary">
        {t.otherGames}
      </Link>
    </main>
  );
}
