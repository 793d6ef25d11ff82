import "./play-on.css";
import { useState } from "preact/hooks";
import type { SeatRequest } from "../api/types";
import { useAttempt } from "../api/useAttempt";
import { useFetched } from "../api/useFetched";
import { findGame } from "../games";
import { CELL } from "../grid/drawing";
import type { GridLook } from "../grid/GridBoard";
import type { GridView } from "../grid/view";
import { useLanguage } from "../i18n/language";
import { LevelField } from "../setup/fields";
import { botLevel, playerName } from "../setup/preferences";
import { sitDown } from "../setup/seating";
import { lineKey, replayLine } from "../study/api";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { RefusalNote } from "../ui/RefusalNote";

export interface PlayOnProps {
  game: string;
  /** A set-up board; empty for the usual opening. */
  start: string;
  log: string[];
  /** The seat to offer first; by default, the one that is to move. */
  seat?: number;
  onClose(): void;
}

const SEATS = [0, 1];

/** Starts a practice game against a bot where a line ends. */
export function PlayOnDialog({ game, start, log, seat: offered, onClose }: PlayOnProps) {
  const lang = useLanguage();
  const t = lang.starts;
  const line = { game, start, log };
  const { value: replayed, refusal } = useFetched(lineKey(line), () => replayLine(line));
  const [chosen, setChosen] = useState(offered);
  const attempt = useAttempt();
  const cover = findGame(game);
  const sides = cover?.strings(lang).sides ?? [];
  const position = replayed?.positions.at(-1);
  const view = position?.view;
  const mover = position?.mover ?? null;
  const seat = chosen ?? mover ?? 0;

  async function play() {
    const seats = SEATS.map(
      (each): SeatRequest => (each === seat ? "me" : `bot:${botLevel.value}`),
    );
    const names = SEATS.map((each) => (each === seat ? playerName.value.trim() : ""));
    await sitDown({ ...line, seats, names });
    onClose();
  }

  return (
    <Dialog title={t.playOn} onClose={onClose}>
      <div class="play-on" aria-busy={!view && !refusal}>
        <div class="play-on-board">
          {view && cover?.look && <Miniature look={cover.look} view={view} />}
        </div>
        <p>
          <strong>{view && (mover === null ? t.finished : t.toMove(sides[mover] ?? ""))}</strong>
          {t.playOnNote}
        </p>
      </div>
      <Choice<number>
        label={lang.setup.yourSide}
        values={SEATS}
        value={seat}
        labelOf={(each) => sides[each] ?? ""}
        onChange={setChosen}
      />
      <LevelField />
      <RefusalNote refusal={attempt.refusal ?? refusal} />
      <button
        type="button"
        class="button primary"
        disabled={mover === null}
        aria-busy={attempt.busy}
        onClick={() => attempt.run(play)}
      >
        <Icon name="bot" />
        {t.play}
      </button>
    </Dialog>
  );
}

function Miniature({ look, view }: { look: GridLook; view: GridView }) {
  const { margin } = look;
  const size = [view.columns, view.rows].map((cells) => cells * CELL + 2 * margin);
  return (
    <svg viewBox={[-margin, -margin, ...size].join(" ")} aria-hidden="true">
      <look.Art view={view} />
    </svg>
  );
}
