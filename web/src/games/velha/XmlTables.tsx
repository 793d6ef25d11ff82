import "./xml-tables.css";
import { useEffect, useState } from "preact/hooks";
import { request } from "../../api/http";
import type { XmlTable } from "../../api/types";
import { Link } from "../../app/navigation";
import { CELL } from "../../grid/drawing";
import { useLanguage } from "../../i18n/language";
import { look } from "./look";
import { noughtFirstLook } from "./nought-first";

const REFRESH_MS = 2000;

/** Asks again and again while the page is on show. */
function useXmlTables(): XmlTable[] {
  const [tables, setTables] = useState<XmlTable[]>([]);
  useEffect(() => {
    let wanted = true;
    let timer: number | undefined;
    async function refresh() {
      if (!document.hidden) {
        const reply = await request<{ tables: XmlTable[] }>("/velha/xml-tables").catch(() => null);
        if (!wanted) return;
        setTables(reply?.tables ?? []);
      }
      timer = setTimeout(refresh, REFRESH_MS);
    }
    void refresh();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, []);
  return tables;
}

/** The XML server's tables, for the home page; nothing when there are none. */
export function XmlTables() {
  const t = useLanguage().velhaXml;
  const tables = useXmlTables();
  if (tables.length === 0) return null;
  return (
    <section class="xml-tables">
      <h2>{t.title}</h2>
      <p>{t.lead}</p>
      <ul>
        {tables.map((table) => (
          <TableCard key={table.id} table={table} />
        ))}
      </ul>
    </section>
  );
}

function TableCard({ table }: { table: XmlTable }) {
  const t = useLanguage().velhaXml;
  const { Art, margin } = table.seats[0]?.mark === "O" ? noughtFirstLook : look;
  const side = table.view.rows * CELL + 2 * margin;
  const seated = table.seats.filter(({ kind }) => kind !== "open");
  const winner = table.seats.find((_, seat) => table.outcome?.winners.includes(seat));
  return (
    <li data-xml-status={table.status}>
      <Link href={`/t/${table.id}`} class="xml-table">
        <svg viewBox={`${-margin} ${-margin} ${side} ${side}`} aria-hidden="true">
          <Art view={table.view} />
        </svg>
        <span class="xml-table-text">
          <strong>{seated.map(({ name }) => name || t.visitor).join(" × ")}</strong>{" "}
          <small>{winner ? t.won(winner.name || t.visitor) : t.status[table.status]}</small>{" "}
          <span class="xml-table-action">{t.open[table.status]}</span>
        </span>
      </Link>
    </li>
  );
}
