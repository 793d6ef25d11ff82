import type { GridView, MySeat, Table, TableChanges } from "./types";

type Fields = Record<string, unknown>;

/** A table in which a grid's targets and a seat's legal actions may still be in their short forms. */
type ShortTable = Omit<Table<Fields>, "mine"> & {
  mine: (Omit<MySeat, "legal"> & { legal: string[] | "targets" })[];
};

/** The table after a `table_changes` message. It shares with `last` whatever has not changed. */
export function amendTable(last: Table, changes: TableChanges): Table {
  const table = amend(last, changes) as ShortTable;
  const view = withNamedTargets(table.view);
  const mine = table.mine.map(({ legal, ...seat }) => ({
    ...seat,
    legal: legal === "targets" ? Object.keys(view.targets as GridView["targets"]) : legal,
  }));
  return { ...table, view, mine };
}

function amend(old: unknown, change: unknown): unknown {
  if (!isObject(change)) return change;
  if ("=" in change) return change["="];
  if (Array.isArray(old)) {
    const list = [...old];
    for (const [places, part] of Object.entries(change)) {
      for (const place of places.split(",").map(Number)) list[place] = amend(old[place], part);
    }
    return list;
  }
  const fields = { ...(old as Fields) };
  for (const [name, part] of Object.entries(change)) fields[name] = amend(fields[name], part);
  return fields;
}

function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A list of cells stands for the targets that are named by their coordinates, such as `f5`. */
function withNamedTargets(view: Fields): Fields {
  if (!Array.isArray(view.targets)) return view;
  const columns = view.columns as number;
  const nameOf = (cell: number) =>
    String.fromCharCode("a".charCodeAt(0) + (cell % columns)) + (Math.floor(cell / columns) + 1);
  return { ...view, targets: Object.fromEntries(view.targets.map((cell) => [nameOf(cell), cell])) };
}
