import type { Tournament } from "../api/types";
import { useLanguage } from "../i18n/language";
import { Panel } from "./Panel";
import { fitting, usePages, useRoom } from "./usePages";

/** The least that a line takes, in `em`. */
const LINE = { width: 12, height: 1.7 };

export function Ranking(props: { tournament: Tournament; names: Map<number, string> }) {
  const { tournament: t, tag } = useLanguage();
  const { standings, status } = props.tournament;
  const [box, room] = useRoom<HTMLOListElement>();
  const rows = fitting(room?.height ?? 0, LINE.height);
  const mostColumns = fitting(room?.width ?? 0, LINE.width);
  const pages = usePages(standings, rows * mostColumns);
  const grid = { "--columns": Math.ceil(pages.size / rows), "--rows": rows };
  return (
    <Panel title={t.standings} pages={pages} class="wall-ranking">
      <ol ref={box} class="wall-grid" style={grid}>
        {pages.shown.map(({ entrant, place, points, status: presence }) => (
          <li key={entrant} data-gone={presence !== "active" && status !== "finished"}>
            <small>{place}</small>
            <bdi class="wall-name">{props.names.get(entrant)}</bdi>
            <b title={t.points.long}>{points.toLocaleString(tag)}</b>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
