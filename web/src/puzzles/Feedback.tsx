import type { Puzzle } from "../api/types";
import { Link } from "../app/navigation";
import type { Game } from "../games/game";
import { type Language, useLanguage } from "../i18n/language";
import { tablePath } from "../lobby/paths";
import { useAnnouncement } from "../ui/Announcer";
import { Icon } from "../ui/Icon";
import { RefusalNote } from "../ui/RefusalNote";
import type { Solving } from "./useSolving";
import { goalInWords, missedInWords } from "./wording";

interface FeedbackProps {
  game: Game;
  puzzle: Puzzle;
  solving: Solving;
}

/** A headline and the line below it. */
function linesOf({ game, puzzle, solving }: FeedbackProps, lang: Language): [string, string] {
  const t = lang.puzzles;
  const { phase, slower, moves_left, result, steps } = solving;
  const side = game.strings(lang).sides[puzzle.seat] ?? "";
  const goal = goalInWords(puzzle.goal, lang);
  switch (phase) {
    case "open": {
      const note = puzzle.solved ? t.solvedBefore : puzzle.tried ? t.unrated : "";
      const task = note || missedInWords(puzzle, lang) || t.onlyOne;
      return [goal, `${t.youPlay(side)} ${task}`];
    }
    case "again":
      return [steps.length === 0 ? goal : t.goOn, `${t.youPlay(side)} ${t.unrated}`];
    case "right":
      return [slower ? t.slower : t.right, t.movesLeft(moves_left)];
    case "wrong":
      return [t.wrong, t.throwsAway[puzzle.goal.result]];
    case "solved": {
      const praise = result?.solved_first && !puzzle.tried ? t.atFirstTry : t.atLast;
      return [t.solved, slower ? t.solvedSlower : praise];
    }
    case "shown":
      return [t.solution, t.stepThrough];
  }
}

/** What the puzzle asks, and then how the visitor is doing. */
export function Feedback(props: FeedbackProps) {
  const { game, puzzle, solving } = props;
  const { phase, steps, at, origin, refusal } = solving;
  const lang = useLanguage();
  const t = lang.puzzles;
  const { sides } = game.strings(lang);
  const [headline, detail] = linesOf(props, lang);
  const step = steps[at - 1];
  const passed = step?.view.passed ?? null;
  const pass = passed === null ? "" : t.passes(sides[passed] ?? "");
  const cell = step && game.look?.cellName(step.view, step.view.last ?? 0, lang);

  useAnnouncement(step ? `${sides[step.seat]}: ${cell}. ${pass}` : "", at);
  useAnnouncement(`${headline} ${detail}`, `${phase} ${steps.length}`);

  return (
    <div class="puzzle-feedback" data-phase={phase}>
      <span class="puzzle-sign">
        {phase === "wrong" && <Icon name="close" />}
        {phase === "solved" && <Icon name="check" />}
        {phase !== "wrong" && phase !== "solved" && <game.SideIcon seat={puzzle.seat} />}
      </span>
      <div>
        <h2>{headline}</h2>
        {refusal ? (
          <RefusalNote refusal={refusal} />
        ) : (
          <p>
            {pass} {detail}{" "}
            {origin?.table && <Link href={tablePath(origin.table)}>{t.seeGame}</Link>}
          </p>
        )}
      </div>
    </div>
  );
}
