import type { BoardProps, Game, Step } from "../games/game";
import { useLanguage } from "../i18n/language";
import { useStore } from "../state/store";
import { GridBoard, type GridLook } from "./GridBoard";
import { latestHint, positionKey } from "./hint";
import type { GridView } from "./view";

type GridParts = Required<Pick<Game<GridView>, "Board" | "look" | "stage" | "hold" | "narrate">>;

/** The parts of a `Game` that grid games share. A move stays on show for `moveMs`. */
export function gridGame(look: GridLook, moveMs: number): GridParts {
  function Board({ table, pending, act, catchUp }: BoardProps<GridView>) {
    const turn = table.mine.find((mine) => mine.legal.length > 0);
    const t = useLanguage().grid;
    const hint = useStore(latestHint);
    const isHinted = turn !== undefined && hint?.position === positionKey(table);
    const cell = isHinted ? table.view.targets[hint.action] : undefined;
    return (
      <div
        onPointerDownCapture={catchUp}
        onKeyDownCapture={({ key }) => {
          if (key === "Enter" || key === " ") catchUp();
        }}
      >
        <GridBoard
          look={look}
          view={table.view}
          legal={turn && pending.length === 0 ? turn.legal : []}
          mover={turn?.seat}
          pending={pending[0]?.action}
          marks={cell === undefined ? [] : [{ kind: "hint", cell, description: t.hint }]}
          onAction={(action) => turn && act(turn.seat, action)}
        />
      </div>
    );
  }

  return {
    Board,
    look,
    stage: "framed",
    hold: (step) => (step.previous && hasNewMove(step) ? moveMs : 0),
    narrate(step, language) {
      const { view, log_seats } = step.table;
      if (!hasNewMove(step) || view.last === null) return "";
      const side = look.strings(language).sides[log_seats.at(-1) ?? 0];
      return `${side}: ${look.cellName(view, view.last, language)}.`;
    },
  };
}

function hasNewMove({ table, previous }: Step<GridView>): boolean {
  return table.log.length > (previous?.log.length ?? 0);
}
