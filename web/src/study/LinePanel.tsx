import type { Game } from "../games/game";
import { AwaitedSection } from "../parts/Awaited";
import { Part } from "../parts/part";
import type { Review } from "./api";
import { BestLine } from "./BestLine";
import { LineList } from "./LineList";
import { lineOnBoard, type Study } from "./study";
import { TreeButtons } from "./TreeButtons";
import type { Scored } from "./useScores";
import type { StudyControls } from "./useStudy";

const explorer = new Part("ExplorerPanel", () => import("../explorer/ExplorerPanel"));

export const TABS = ["moves", "best", "explorer"] as const;
export type Tab = (typeof TABS)[number];

interface LinePanelProps {
  tab: Tab;
  game: Game;
  study: Study;
  scored: Scored;
  review: Review | null;
  controls: StudyControls;
  onTab(tab: Tab): void;
}

/** One of three answers to "what comes next": the study's, the engine's or other players'. */
export function LinePanel({ tab, scored, review, controls, onTab, ...shared }: LinePanelProps) {
  const { study } = shared;
  const play = (actions: string[]) => controls.play(study, actions);
  return (
    <div class="study-panel" data-tab={tab}>
      {tab === "moves" && (
        <>
          <LineList {...shared} review={review} onChange={controls.show} />
          <TreeButtons study={study} onChange={controls.show} />
        </>
      )}
      {tab === "best" && <BestLine {...shared} scored={scored} onPlay={play} />}
      {tab === "explorer" && (
        <AwaitedSection part={explorer}>
          {({ ExplorerPanel }) => (
            <ExplorerPanel
              {...lineOnBoard(study)}
              onPlay={(action) => play([action])}
              onOpen={() => onTab("moves")}
            />
          )}
        </AwaitedSection>
      )}
    </div>
  );
}
