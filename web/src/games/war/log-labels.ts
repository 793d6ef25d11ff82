import type { Table } from "../../api/types";
import type { Language } from "../../i18n/language";
import { verbOf } from "./controls/seat-controls";
import type { WarView } from "./view";

/** Each action of the log in words, with the piece that the view names for it. */
export function logLabels({ log, log_seats, view }: Table<WarView>, language: Language): string[] {
  const t = language.warBoard;
  const verbs = { ...t.commands, withdraw: t.withdraw };
  const kindsBySeat = view.handled.map((kinds) => kinds.values());
  return log.map((action, index) => {
    const verb = verbOf(action);
    const kind =
      verb === "ready" || verb === "reroll"
        ? undefined
        : kindsBySeat[log_seats[index] ?? 0]?.next().value;
    const what = kind ? `${verbs[verb]} ${t.kinds[kind]}` : verbs[verb];
    const [x = 0, y = 0] = action.split(" ").slice(2).map(Number);
    return verb === "place" ? `${what}: ${t.cell([x, y]).toLowerCase()}` : what;
  });
}
