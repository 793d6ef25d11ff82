import "./xml-tables.css";
import type { XmlTable } from "../../api/types";
import { Link } from "../../app/navigation";
import { CELL } from "../../grid/drawing";
import { useLanguage } from "../../i18n/language";
import { look } from "./look";
import { noughtFirstLook } from "./nought-first";

export function XmlTableList({ tables }: { tables: XmlTable[] }) {
  const t = useLanguage().velhaXml;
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
