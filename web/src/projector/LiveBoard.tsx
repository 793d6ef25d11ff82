import "../clock/clock.css";
import { useMemo } from "preact/hooks";
import { amendTable } from "../api/table-changes";
import type { Pairing, Table, TableChangesMessage } from "../api/types";
import { faceOf, lowTimeMs } from "../clock/countdown";
import { useCountdown } from "../clock/useCountdown";
import type { Cover, Game } from "../games/game";
import { CELL } from "../grid/drawing";
import type { GridLook } from "../grid/GridBoard";
import type { GridView } from "../grid/view";
import { useLanguage } from "../i18n/language";
import { useFeed } from "../lobby/feeds";
import { VERDICT_MARKS } from "../tournament/wording";

type TableMessage = { type: "table"; table: Table };

function amend(last: TableMessage, message: { type: string }): TableMessage {
  if (message.type !== "table_changes") return last;
  return { ...last, table: amendTable(last.table, (message as TableChangesMessage).table) };
}

interface LiveBoardProps {
  pairing: Pairing;
  names: Map<number, string>;
  cover: Cover;
  /** Undefined until it has been downloaded. */
  game: Game | undefined;
}

/** One game as a stranger sees it, whoever is logged in: its board, or else its score. */
export function LiveBoard({ pairing, names, cover, game }: LiveBoardProps) {
  const t = useLanguage().tournament;
  const path = pairing.table && `/tables/${pairing.table}/live?changes=true&spectator=true`;
  const table = useFeed<TableMessage>(path, "table", 0, amend).message?.table;
  const { look, SideIcon, Picture } = (table && game?.variant?.(table)) ?? cover;
  const scores = [0, 1].map((seat) => table && game?.score?.(table.view, seat));

  function side(seat: number) {
    const name = names.get(pairing.entrants[seat] ?? -1) ?? "";
    const result = pairing.results[seat] ?? "pending";
    return (
      <p class="wall-side" data-to-act={table?.to_act.includes(seat)} data-result={result}>
        <SideIcon seat={seat} />
        <bdi class="wall-name">{name}</bdi>
        {look && result === "pending" && scores[seat] !== undefined && (
          <small>{scores[seat]}</small>
        )}
        {result !== "pending" && (
          <b class="wall-result" role="img" aria-label={t.verdicts[result]}>
            {VERDICT_MARKS[result]}
          </b>
        )}
        {result === "pending" && table && <SmallClock table={table} seat={seat} />}
      </p>
    );
  }

  return (
    <>
      {side(0)}
      <div class="wall-position" data-moves={table?.log.length}>
        {look && table && <SmallGrid look={look} view={table.view as GridView} />}
        {(!look || !pairing.table) && <Picture />}
        {!look && scores[0] !== undefined && <strong>{scores.join(" : ")}</strong>}
      </div>
      {side(1)}
    </>
  );
}

function SmallClock({ table, seat }: { table: Table; seat: number }) {
  const { clock, time } = table;
  const arrival = useMemo(() => performance.now(), [table]);
  const reported = time?.left_ms[seat] ?? null;
  const from = time?.running.includes(seat) ? arrival + time.delay_ms : null;
  const leftMs = useCountdown({ leftMs: reported ?? 0, from });
  if (!clock || reported === null) return null;
  return (
    <span
      class="clock"
      role="timer"
      data-running={from !== null}
      data-low={leftMs < lowTimeMs(clock)}
    >
      {faceOf(leftMs)}
    </span>
  );
}

function SmallGrid({ look, view }: { look: GridLook; view: GridView }) {
  const { margin } = look;
  const size = [view.columns, view.rows].map((cells) => cells * CELL + 2 * margin);
  return (
    <svg viewBox={[-margin, -margin, ...size].join(" ")} aria-hidden="true">
      <look.Art view={view} />
    </svg>
  );
}
