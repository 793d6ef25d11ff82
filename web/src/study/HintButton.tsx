import "./hint.css";
import { useEffect } from "preact/hooks";
import type { Refusal } from "../api/http";
import type { Table } from "../api/types";
import { useAttempt } from "../api/useAttempt";
import { findGame } from "../games";
import { latestHint, positionKey } from "../grid/hint";
import type { GridView } from "../grid/view";
import { useLanguage } from "../i18n/language";
import { useStore } from "../state/store";
import { askHint } from "./api";
import { hasEngine, isContested, useAssistance } from "./assistance";
import { ToolButton } from "./ToolButton";

interface HintButtonProps {
  table: Table;
  onRefusal(refusal: Refusal): void;
}

/** Marks the engine's move on the board. Draws nothing at a table that has no hints. */
export function HintButton({ table, onRefusal }: HintButtonProps) {
  const lang = useLanguage();
  const t = lang.study;
  const hint = useStore(latestHint);
  const { run, busy, refusal } = useAttempt();
  const isAllowed = useAssistance();

  useEffect(() => {
    if (refusal) onRefusal(refusal);
  }, [refusal]);

  const isPlaying = table.status === "playing" && table.mine.length > 0;
  if (!isAllowed || !isPlaying || !hasEngine(table) || isContested(table)) return null;
  const turn = table.mine.find(({ legal }) => legal.length > 0);

  async function ask(seat: number) {
    const { action, log } = await askHint(table.id, seat);
    latestHint.set({ position: positionKey({ ...table, log }), action });
  }

  function spokenHint(): string {
    if (hint?.position !== positionKey(table)) return "";
    const view = table.view as GridView;
    const look = findGame(table.game)?.look;
    return t.hintIs(look?.cellName(view, view.targets[hint.action] ?? 0, lang) ?? hint.action);
  }

  return (
    <>
      <ToolButton
        icon="bulb"
        label={t.hint}
        class="button hint-button"
        aria-busy={busy}
        aria-disabled={!turn}
        onClick={() => turn && run(() => ask(turn.seat))}
      />
      <span class="visually-hidden" aria-live="polite">
        {spokenHint()}
      </span>
    </>
  );
}
