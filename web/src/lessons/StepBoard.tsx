import "./step-board.css";
import { navigate } from "../app/navigation";
import type { Game } from "../games/game";
import { useLanguage } from "../i18n/language";
import { useStore } from "../state/store";
import type { Frame } from "../table/session/playback";
import { useAnnouncement } from "../ui/Announcer";
import type { StepTry } from "./step-try";

interface StepBoardProps {
  game: Game;
  frame: Frame;
  /** The learner's. */
  seat: number;
  attempt: StepTry;
  isCoached?: boolean;
}

/** The game's own board, and beside a framed one who plays which side. */
export function StepBoard({ game, frame, seat, attempt, isCoached }: StepBoardProps) {
  const lang = useLanguage();
  const { table } = frame;
  const { sides } = game.strings(lang);
  const pending = useStore(attempt.pending);
  // A full stage writes the names into sentences, where "You" would not fit.
  const names =
    game.stage === "full"
      ? sides
      : table.seats.map((_, each) => (each === seat ? lang.table.you : lang.lessons.rival));
  useAnnouncement(game.narrate?.(frame, lang) ?? "", table);
  return (
    <>
      {game.stage === "framed" && (
        <ul class="lesson-sides" aria-label={lang.table.players}>
          {names.map((name, each) => (
            <li key={each}>
              <game.SideIcon seat={each} />
              {name}
              <span class="visually-hidden">: {sides[each]}</span>
              {game.score && <b>{game.score(table.view, each)}</b>}
            </li>
          ))}
        </ul>
      )}
      <div class="lesson-stage" data-moves={table.log.length}>
        <game.Board
          table={table}
          previous={frame.previous}
          names={names}
          pending={pending}
          settled={frame.settled}
          paused={false}
          isLesson
          isCoached={isCoached}
          clockOf={() => null}
          presenceOf={() => null}
          exit={() => navigate("/lessons")}
          act={(actor, action) => attempt.act(actor, action)}
          onSettled={() => attempt.playback.settle(table)}
          catchUp={() => attempt.playback.catchUp()}
        />
      </div>
    </>
  );
}
