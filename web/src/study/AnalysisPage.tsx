import "./layout.css";
import "./panels.css";
import { useState } from "preact/hooks";
import type { Refusal } from "../api/http";
import { Link, navigate, usePageTitle } from "../app/navigation";
import { findGame } from "../games";
import type { Game } from "../games/game";
import { useLanguage } from "../i18n/language";
import { AwaitedPage } from "../parts/Awaited";
import { seatNames } from "../table/wording";
import { Choice } from "../ui/Choice";
import { RefusalNote } from "../ui/RefusalNote";
import { Assessment } from "./Assessment";
import { hrefOf } from "./address";
import { lineKey } from "./api";
import { useAssistance } from "./assistance";
import { Editor } from "./Editor";
import { LinePanel, TABS, type Tab } from "./LinePanel";
import { RetryScreen } from "./RetryScreen";
import { ReviewPanel } from "./ReviewPanel";
import { Stepper } from "./Stepper";
import { StudyBoard } from "./StudyBoard";
import { lineOnBoard, positionOnBoard, type Study, studiedGames } from "./study";
import { Tools } from "./Tools";
import { useReview } from "./useReview";
import { useScores } from "./useScores";
import { type StudyControls, useStudy } from "./useStudy";

function Heading({ game, study }: { game: Game; study: Study }) {
  const lang = useLanguage();
  const t = lang.study;
  const { table } = study;
  const names = table ? seatNames(game, table, lang) : study.names;
  const players = names.map((name, seat) => name || game.strings(lang).sides[seat]).join(" × ");
  return (
    <div class="study-heading">
      <h1>{t.title}</h1>
      {names.some(Boolean) && (
        <p class="study-players" title={players}>
          {table ? <Link href={`/t/${table.id}`}>{players}</Link> : players}
        </p>
      )}
      {!table && (
        <Choice
          label={t.game}
          values={studiedGames.map(({ id }) => id)}
          value={game.id}
          labelOf={(id) => findGame(id)?.strings(lang).name ?? id}
          onChange={(id) => navigate(hrefOf({ game: id }))}
        />
      )}
    </div>
  );
}

interface ScreenProps {
  game: Game;
  study: Study;
  refusal: Refusal | null;
  controls: StudyControls;
}

function BoardScreen({ game, study, refusal, controls, onEdit }: ScreenProps & { onEdit(): void }) {
  const t = useLanguage().study;
  const [tab, setTab] = useState<Tab>("moves");
  const isReviewed = study.isReviewed && study.main.log.length > 0;
  const scored = useScores(lineOnBoard(study));
  const reviewed = useReview(isReviewed ? study.main : null, study.table?.opening_length);
  const shared = { game, study };
  const play = (action: string) => controls.play(study, [action]);
  return (
    <main
      class="study"
      data-game={game.id}
      data-moves={study.at}
      data-reviewed={isReviewed}
      data-tab={tab}
      style={{ "--first-seat": game.look?.colours[0], "--second-seat": game.look?.colours[1] }}
    >
      <Heading {...shared} />
      <StudyBoard {...shared} scores={scored.scores} review={reviewed.review} onAction={play} />
      <div class="study-side">
        <Assessment {...shared} scored={scored} refusal={refusal} onAction={play} />
        <Stepper study={study} onChange={controls.show} />
        {isReviewed && <ReviewPanel {...shared} {...reviewed} controls={controls} />}
        <div class="study-tabs">
          <Choice<Tab>
            label={t.tabsLabel}
            values={TABS}
            value={tab}
            labelOf={(each) => t.tabs[each]}
            onChange={setTab}
          />
        </div>
        <LinePanel
          {...shared}
          tab={tab}
          onTab={setTab}
          scored={scored}
          review={reviewed.review}
          controls={controls}
        />
        <Tools {...shared} onChange={controls.show} onEdit={onEdit} />
      </div>
    </main>
  );
}

/** The board, or one of the two tasks that take its place. */
function StudyScreen(props: ScreenProps) {
  const { game, study, controls } = props;
  // The editor belongs to the study that it was opened on, so another address closes it.
  const [edited, setEdited] = useState<Study | null>(null);
  const { look } = game;
  if (look && study.retrying !== undefined) {
    return (
      <RetryScreen
        key={lineKey(study.main)}
        game={game}
        look={look}
        study={study}
        seat={study.retrying}
        onChange={controls.show}
      />
    );
  }
  if (look && edited === study) {
    const close = () => setEdited(null);
    return <Editor game={game} look={look} from={positionOnBoard(study)} onClose={close} />;
  }
  return <BoardScreen {...props} onEdit={() => setEdited(study)} />;
}

export function AnalysisPage() {
  return useAssistance() ? <OpenPage /> : <ClosedPage />;
}

function ClosedPage() {
  const { study: t, refusals, app } = useLanguage();
  usePageTitle(t.title);
  return (
    <main class="message-page">
      <h1>{t.title}</h1>
      <p role="alert">{refusals.assistance_off}</p>
      <Link href="/" class="button primary">
        {app.toGames}
      </Link>
    </main>
  );
}

function OpenPage() {
  const t = useLanguage().study;
  const { study, refusal, controls } = useStudy();
  const cover = study && findGame(study.main.game);
  usePageTitle(t.title);

  if (study && cover) {
    const screen = ({ game }: { game: Game }) => {
      const variant = (study.table && game.variant?.(study.table)) ?? game;
      return <StudyScreen game={variant} study={study} refusal={refusal} controls={controls} />;
    };
    return <AwaitedPage part={cover.part}>{screen}</AwaitedPage>;
  }
  return (
    <main class="message-page" aria-busy={!refusal}>
      {refusal && (
        <>
          <h1>{t.title}</h1>
          <RefusalNote refusal={refusal} />
          <Link href={hrefOf({})} class="button primary">
            {t.emptyBoard}
          </Link>
        </>
      )}
    </main>
  );
}
