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
import { useAssistance } from "./assistance";
import { ExportDialog } from "./ExportDialog";
import { LineList } from "./LineList";
import { PasteDialog } from "./PasteDialog";
import { ReviewPanel } from "./ReviewPanel";
import { Stepper } from "./Stepper";
import { StudyBoard } from "./StudyBoard";
import { addressOf, currentLine, lineOnBoard, type Study, studiedGames } from "./study";
import { ToolButton } from "./ToolButton";
import { useReview } from "./useReview";
import { useScores } from "./useScores";
import { type StudyControls, useStudy } from "./useStudy";
import { recordedNames } from "./wording";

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

function Tools({ game, study, controls }: Omit<ScreenProps, "refusal">) {
  const lang = useLanguage();
  const t = lang.study;
  const [dialog, setDialog] = useState<"paste" | "export" | null>(null);
  const close = () => setDialog(null);
  return (
    <>
      <div class="study-tools button-row">
        <ToolButton
          icon="chart"
          label={t.review}
          aria-pressed={study.isReviewed}
          disabled={study.main.log.length === 0}
          onClick={() => controls.show({ ...study, isReviewed: !study.isReviewed })}
        />
        <ToolButton icon="upload" label={t.paste} onClick={() => setDialog("paste")} />
        <ToolButton icon="download" label={t.export} onClick={() => setDialog("export")} />
      </div>
      {dialog === "paste" && <PasteDialog game={game.id} onClose={close} />}
      {dialog === "export" && (
        <ExportDialog
          line={currentLine(study)}
          names={study.table ? recordedNames(game, study.table, lang) : study.names}
          shown={study.at}
          href={hrefOf(addressOf(study))}
          onClose={close}
        />
      )}
    </>
  );
}

function StudyScreen({ game, study, refusal, controls }: ScreenProps) {
  const isReviewed = study.isReviewed && study.main.log.length > 0;
  const scored = useScores(lineOnBoard(study));
  const reviewed = useReview(isReviewed ? study.main : null, study.table?.opening_length);
  const shared = { game, study };
  const play = (action: string) => controls.play(study, action);
  return (
    <main
      class="study"
      data-game={game.id}
      data-moves={study.at}
      data-reviewed={isReviewed}
      style={{ "--first-seat": game.look?.colours[0], "--second-seat": game.look?.colours[1] }}
    >
      <Heading {...shared} />
      <StudyBoard {...shared} scores={scored.scores} review={reviewed.review} onAction={play} />
      <div class="study-side">
        <Assessment {...shared} scored={scored} refusal={refusal} onAction={play} />
        <Stepper study={study} onChange={controls.show} />
        {isReviewed && <ReviewPanel {...shared} {...reviewed} controls={controls} />}
        <LineList {...shared} review={reviewed.review} onChange={controls.show} />
        <Tools {...shared} controls={controls} />
      </div>
    </main>
  );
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
