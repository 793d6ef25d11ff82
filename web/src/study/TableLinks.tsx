// Ways from a table to the study of its game. Each draws nothing where it does not apply.
import { useState } from "preact/hooks";
import type { Table } from "../api/types";
import { Link } from "../app/navigation";
import { findGame } from "../games";
import { useLanguage } from "../i18n/language";
import { Icon, type IconName } from "../ui/Icon";
import { hrefOf } from "./address";
import { hasEngine, useAssistance } from "./assistance";
import { ExportDialog } from "./ExportDialog";
import { ToolButton } from "./ToolButton";
import { recordedNames } from "./wording";

function canBeStudied(table: Table): boolean {
  return table.status === "over" && table.log.length > 0 && hasEngine(table);
}

function StudyLink(props: { href: string; icon: IconName; label: string; isUrged?: boolean }) {
  if (!useAssistance()) return null;
  return (
    <Link href={props.href} class={props.isUrged ? "button primary" : "button"}>
      <Icon name={props.icon} />
      <span class="action-label">{props.label}</span>
    </Link>
  );
}

export function ReviewLink({ table }: { table: Table }) {
  const t = useLanguage().study;
  const href = hrefOf({ table: table.id, review: true });
  return canBeStudied(table) ? <StudyLink href={href} icon="chart" label={t.review} /> : null;
}

/** For the player who lost. */
export function RetryLink({ table }: { table: Table }) {
  const t = useLanguage().study;
  const winners = table.outcome?.winners ?? [];
  const hasLost =
    winners.length > 0 &&
    table.mine.length > 0 &&
    !table.mine.some(({ seat }) => winners.includes(seat));
  if (!hasLost || !canBeStudied(table)) return null;
  const href = hrefOf({ table: table.id, retry: true });
  return <StudyLink href={href} icon="bulb" label={t.retry.short} isUrged />;
}

/** Opens the position after `at` actions; by default, the last. */
export function AnalyseLink({ table, at }: { table: Table; at?: number }) {
  const t = useLanguage().study;
  const href = hrefOf({ table: table.id, at });
  return canBeStudied(table) ? <StudyLink href={href} icon="eye" label={t.analyse} /> : null;
}

export function ExportButton({ table }: { table: Table }) {
  const lang = useLanguage();
  const t = lang.study;
  const [isOpen, setOpen] = useState(false);
  const game = findGame(table.game);
  if (!useAssistance() || !game || !canBeStudied(table)) return null;
  return (
    <>
      <ToolButton icon="share" label={t.export} onClick={() => setOpen(true)} />
      {isOpen && (
        <ExportDialog
          line={table}
          names={recordedNames(game, table, lang)}
          shown={table.log.length}
          href={hrefOf({ table: table.id })}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
