import { useMemo, useState } from "preact/hooks";
import { Refusal } from "../api/http";
import { useFetched, useLastFetched } from "../api/useFetched";
import { navigate } from "../app/navigation";
import type { Game } from "../games/game";
import type { ArtProps } from "../grid/drawing";
import { GridBoard, type GridLook } from "../grid/GridBoard";
import { useLanguage } from "../i18n/language";
import { Choice } from "../ui/Choice";
import { RefusalNote } from "../ui/RefusalNote";
import { hrefOf } from "./address";
import { arrange, type Cells, type Position, replayLine } from "./api";
import { TaskScreen } from "./TaskScreen";
import { headlineOf } from "./wording";

const ERASER = -1;

interface Draft {
  cells: Cells;
  mover: number;
  /** Whether choosing the mover was the last change. If not, it may give way to the pieces. */
  insistsOnMover?: boolean;
}

function draftOf({ view, mover }: Position): Draft {
  return { cells: view.cells, mover: mover ?? 0 };
}

/** What the server makes of `draft`, and with which side to move. */
async function judge(game: string, draft: Draft) {
  const ask = async (mover: number) => ({
    draft,
    mover,
    line: await arrange(game, draft.cells, mover),
  });
  return ask(draft.mover).catch((error) => {
    if (draft.insistsOnMover || Refusal.from(error).details.flaw !== "wrong_turn") throw error;
    return ask(1 - draft.mover);
  });
}

/** Every cell takes a press, so none is drawn as a move on offer. */
function editable(look: GridLook): GridLook {
  const Art = ({ view, ghost }: ArtProps) => <look.Art view={view} ghost={ghost} />;
  return { ...look, aim: "cell", Art };
}

interface EditorProps {
  game: Game;
  look: GridLook;
  from: Position;
  onClose(): void;
}

/** Pieces are put anywhere. The server says after each change whether play can start there. */
export function Editor({ game, look, from, onClose }: EditorProps) {
  const lang = useLanguage();
  const t = lang.study.editor;
  const [first = "", second = ""] = game.strings(lang).sides;
  const sideOf = (seat: number) => (seat === 0 ? first : second);
  const [draft, setDraft] = useState(draftOf(from));
  const [brush, setBrush] = useState(0);
  const editableLook = useMemo(() => editable(look), [look]);
  const usual = useFetched(game.id, () => replayLine({ game: game.id, start: "", log: [] }));
  const { value: judged, refusal } = useLastFetched(JSON.stringify(draft), () =>
    judge(game.id, draft),
  );
  const ready = JSON.stringify(judged?.draft) === JSON.stringify(draft) ? judged : null;
  const mover = (ready ?? draft).mover;

  const { cells } = draft;
  const isEmpty = cells.every((owner) => owner === null);
  const targets = Object.fromEntries(cells.map((_, cell) => [cell, cell]));
  const view = { ...from.view, cells, targets, last: null, flipped: [], lines: [] };

  function paint(cell: number) {
    const owner = brush === ERASER || cells[cell] === brush ? null : brush;
    setDraft({ cells: cells.map((old, index) => (index === cell ? owner : old)), mover });
  }

  function restart() {
    const opening = usual.value?.positions[0];
    if (opening) setDraft(draftOf(opening));
  }

  function open() {
    if (ready) navigate(hrefOf({ game: game.id, start: ready.line.start }));
  }

  function verdict() {
    const flaw = t.flaws[String(refusal?.details.flaw)];
    if (flaw) return <p class="refusal">{flaw(first, second)}</p>;
    const position = judged?.line.positions[0];
    if (!position) return <RefusalNote refusal={refusal} />;
    // By its rules an empty Reversi board is a draw, but here it is a beginning.
    if (isEmpty && position.outcome) return <p>{t.help}</p>;
    const { passed } = position.view;
    return (
      <>
        <p>
          <strong>{headlineOf(game, position, lang)}</strong>{" "}
          {passed !== null && !position.outcome && lang.study.passes(sideOf(passed))}
        </p>
        <p>{position.outcome ? t.isOver : t.help}</p>
      </>
    );
  }

  const board = (
    <GridBoard
      look={editableLook}
      view={view}
      legal={Object.keys(targets)}
      mover={brush === ERASER ? undefined : brush}
      onAction={(cell) => paint(Number(cell))}
    />
  );
  return (
    <TaskScreen game={game} title={t.title} board={board} onClose={onClose}>
      <Choice<number>
        label={t.brush}
        values={[0, 1, ERASER]}
        value={brush}
        labelOf={(each) => (each === ERASER ? t.eraser : sideOf(each))}
        onChange={setBrush}
      />
      <Choice
        label={t.mover}
        values={[0, 1]}
        value={mover}
        labelOf={sideOf}
        onChange={(seat) => setDraft({ cells, mover: seat, insistsOnMover: true })}
      />
      <div class="study-task-note" role="status" aria-busy={!ready && !refusal}>
        {verdict()}
      </div>
      <div class="button-row">
        <button
          type="button"
          class="button"
          disabled={isEmpty}
          onClick={() => setDraft({ cells: cells.map(() => null), mover })}
        >
          {t.clear}
        </button>
        <button type="button" class="button" disabled={ready?.line.start === ""} onClick={restart}>
          {t.usual}
        </button>
        <button type="button" class="button primary" disabled={!ready} onClick={open}>
          {lang.study.analyse}
        </button>
      </div>
    </TaskScreen>
  );
}
