// What an admin is asked before each action that cannot be undone.
import type { ChatLine, Seat, TournamentSummary } from "../api/types";
import { useLanguage } from "../i18n/language";
import { nameOf } from "../lobby/names";
import { Confirm } from "../tournament/Confirm";
import { titleOf } from "../tournament/title";
import { hideLine, stopAsAdmin } from "./requests";

interface Outcomes {
  onDone?(): void;
  onClose(): void;
}

export function HideLineDialog(
  props: Outcomes & { table: string; line: Pick<ChatLine, "number" | "text"> },
) {
  const t = useLanguage().moderation;
  return (
    <Confirm
      title={t.hideLine}
      warning={t.hideWarning(props.line.text)}
      action={t.hide}
      onConfirm={() => hideLine(props.table, props.line.number).then(props.onDone)}
      onClose={props.onClose}
    />
  );
}

export function StopTableDialog(
  props: Outcomes & { table: { id: string; seats: Seat[]; tournament: string | null } },
) {
  const lang = useLanguage();
  const t = lang.moderation;
  const { id, seats, tournament } = props.table;
  const names = seats.filter(({ kind }) => kind !== "open").map((who) => nameOf(who, lang));
  const warning = t.stopWarning(names.join(" × ") || lang.lobby.noOpponentYet);
  return (
    <Confirm
      title={t.stopTable}
      warning={tournament ? `${warning} ${t.inTournament}` : warning}
      action={t.stop}
      onConfirm={() => stopAsAdmin("tables", id).then(props.onDone)}
      onClose={props.onClose}
    />
  );
}

export function StopTournamentDialog(props: Outcomes & { tournament: TournamentSummary }) {
  const lang = useLanguage();
  const t = lang.moderation;
  return (
    <Confirm
      title={t.stopTournament}
      warning={t.stopTournamentWarning(titleOf(props.tournament, lang))}
      action={t.stop}
      onConfirm={() => stopAsAdmin("tournaments", props.tournament.id).then(props.onDone)}
      onClose={props.onClose}
    />
  );
}
