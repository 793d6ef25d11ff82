import "./grid.css";
import type { ComponentType } from "preact";
import { useRef, useState } from "preact/hooks";
import { type Language, useLanguage } from "../i18n/language";
import { cellAfterKey } from "./arrow-keys";
import { type ArtProps, CELL, type Ghost } from "./drawing";
import { type Mark, Marks } from "./marks";
import { columnOf, type GridView } from "./view";

const DOUBLE_CLICK_MS = 300;

/** How one game's grid looks and reads. */
export interface GridLook {
  Art: ComponentType<ArtProps>;
  /** The width of the frame around the cells, in SVG units. */
  margin: number;
  /** Whether a click chooses the cell itself or anywhere in its column. */
  aim: "cell" | "column";
  /** The CSS colour of each seat's pieces, for charts. */
  colours: [string, string];
  strings(language: Language): { name: string; sides: string[] };
  /** What a screen reader calls a cell. */
  cellName(view: GridView, cell: number, language: Language): string;
}

export interface GridBoardProps {
  view: GridView;
  /** The actions on offer; each needs an entry in `view.targets`. */
  legal: string[];
  onAction(action: string): void;
  /** The seat to move, whose piece is previewed under the pointer. */
  mover?: number;
  /** An action of `mover` that was sent and is not confirmed yet. */
  pending?: string;
  marks?: Mark[];
}

/** A game's artwork under a grid of buttons, for mouse, touch, keyboard and screen readers. */
export function GridBoard({ look, ...props }: GridBoardProps & { look: GridLook }) {
  const { view, legal, onAction, marks = [] } = props;
  const lang = useLanguage();
  const t = lang.grid;
  const words = look.strings(lang);
  const [focused, setFocused] = useState(
    Math.floor(view.rows / 2) * view.columns + Math.floor(view.columns / 2),
  );
  const [aimed, setAimed] = useState<number | null>(null);
  const grid = useRef<HTMLTableElement>(null);
  const lastPlayedAt = useRef(0);
  const playable = legal.flatMap((action) => view.targets[action] ?? []);

  function actionAt(cell: number): string | undefined {
    const key = (at: number) => (look.aim === "column" ? columnOf(view, at) : at);
    return legal.find((action) => key(view.targets[action] ?? -1) === key(cell));
  }

  function play(event: MouseEvent, action: string | undefined) {
    // A bot answers between the halves of a double click, which would then make two moves.
    const isBounce = event.detail > 1 && event.timeStamp - lastPlayedAt.current < DOUBLE_CLICK_MS;
    if (action === undefined || isBounce) return;
    lastPlayedAt.current = event.timeStamp;
    onAction(action);
  }

  function moveFocus(event: KeyboardEvent, cell: number) {
    const next = cellAfterKey(view, cell, event.key);
    if (next === null || event.altKey) return;
    event.preventDefault();
    grid.current?.querySelectorAll("button")[next]?.focus();
    setAimed(next);
  }

  function describe(cell: number): string {
    const seat = view.cells[cell] ?? null;
    const facts = [look.cellName(view, cell, lang), seat === null ? t.empty : words.sides[seat]];
    if (cell === view.last) facts.push(t.last);
    if (view.lines.flat().includes(cell)) facts.push(t.winning);
    if (playable.includes(cell)) facts.push(t.playable);
    for (const mark of marks) if (mark.cell === cell) facts.push(mark.description);
    return facts.join(", ");
  }

  function cellButton(cell: number) {
    const action = actionAt(cell);
    return (
      <td key={cell}>
        <button
          type="button"
          tabIndex={cell === focused ? 0 : -1}
          aria-label={describe(cell)}
          title={marks.find((mark) => mark.cell === cell)?.description}
          aria-disabled={action === undefined}
          data-action={playable.includes(cell) ? action : undefined}
          onClick={(event) => play(event, action)}
          onKeyDown={(event) => moveFocus(event, cell)}
          onFocus={() => setFocused(cell)}
          onBlur={() => setAimed((now) => (now === cell ? null : now))}
          onPointerEnter={(event) => setAimed(event.pointerType === "touch" ? null : cell)}
          onPointerLeave={() => setAimed(null)}
        />
      </td>
    );
  }

  const { margin } = look;
  const width = view.columns * CELL + 2 * margin;
  const height = view.rows * CELL + 2 * margin;
  const ghost = ghostOf(props, aimed === null ? undefined : actionAt(aimed));
  return (
    <div class="grid-board" style={{ "--ratio": width / height, "--margin": margin / width }}>
      <svg viewBox={`${-margin} ${-margin} ${width} ${height}`} aria-hidden="true">
        <look.Art view={view} playable={playable} ghost={ghost} />
        <Marks view={view} marks={marks} />
      </svg>
      <div class="grid-cells">
        {/* biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's grid pattern */}
        <table ref={grid} role="grid" aria-label={words.name}>
          <tbody>
            {count(view.rows).map((row) => (
              <tr key={row}>
                {count(view.columns).map((column) => cellButton(row * view.columns + column))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}

function ghostOf(
  { view, mover, pending }: GridBoardProps,
  aimed: string | undefined,
): Ghost | null {
  const action = pending ?? aimed;
  const cell = action === undefined ? undefined : view.targets[action];
  if (cell === undefined || mover === undefined) return null;
  return { cell, seat: mover, kind: pending === undefined ? "preview" : "pending" };
}

function count(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}
