import { SideIcon } from "../games/velha/art";
import { type Language, useLanguage } from "../i18n/language";
import { useStore } from "../state/store";
import type { WindowLink } from "./link";
import { type FinalStatus, seatOf, type WindowState } from "./state";

type Words = Language["window"];

function describe(state: WindowState, t: Words): { headline: string; detail: string } {
  const { game, link, remote } = state;
  if (link === "connecting") {
    const headline = state.failure ? t.retrying : t.connecting;
    return { headline, detail: `${remote.host}:${remote.port}` };
  }
  if (!game) return { headline: t.idle, detail: t.idleHint };
  const isRobot = state.level !== null;
  const headline = (isRobot ? t.robotStatuses : t.statuses)[game.status];
  const playsAs = (isRobot ? t.robotPlaysAs : t.playsAs)(game.name || game.mark);
  const isUnstarted = game.status === "aguarde" && state.view.cells.every((cell) => cell === null);
  return { headline, detail: isUnstarted ? `${playsAs} ${t.awaitingStart}` : playsAs };
}

function toneOf({ game, link }: WindowState): string {
  if (!game || game.status === "aguarde" || link === "connecting") return "quiet";
  return game.status === "jogue" ? "turn" : "result";
}

/** The turn or the result, over a line of detail that gives way to any trouble. */
export function StatusCard({ state, link }: { state: WindowState; link: WindowLink }) {
  const t = useLanguage().window;
  const outage = useStore(link.outage);
  const refusal = useStore(link.refusal);
  const trouble = outage ?? refusal ?? state.failure?.code;
  const troubles: Record<string, string> = t.troubles;
  const { headline, detail } = describe(state, t);
  const seat = seatOf(state);
  return (
    <div class="window-status" role="status" data-tone={trouble ? "trouble" : toneOf(state)}>
      {seat !== undefined && <SideIcon seat={seat} />}
      <div>
        <p class="window-headline">{outage ? t.idle : headline}</p>
        <p class="window-detail" title={state.failure?.message}>
          {trouble ? (troubles[trouble] ?? t.troubles.unexpected) : detail}
        </p>
      </div>
    </div>
  );
}

export function Results({ results }: Pick<WindowState, "results">) {
  const t = useLanguage().window;
  return (
    <dl class="window-results">
      {Object.entries(t.results).map(([status, label]) => (
        <div key={status}>
          <dt>{label}</dt>
          <dd>{results[status as FinalStatus] ?? 0}</dd>
        </div>
      ))}
    </dl>
  );
}
