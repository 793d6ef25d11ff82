import { useState } from "preact/hooks";
import type { Game } from "../games/game";
import { useLanguage } from "../i18n/language";
import { AwaitedPlayOn } from "../practice/AwaitedPlayOn";
import { hrefOf } from "./address";
import { ExportDialog } from "./ExportDialog";
import { PasteDialog } from "./PasteDialog";
import { PictureRow } from "./PictureRow";
import { addressOf, lineOnBoard, positionOnBoard, type Study } from "./study";
import { ToolButton } from "./ToolButton";
import { recordedNames } from "./wording";

interface ToolsProps {
  game: Game;
  study: Study;
  onChange(study: Study): void;
  onEdit(): void;
}

/** The row of buttons, and the dialogs that they open. */
export function Tools({ game, study, onChange, onEdit }: ToolsProps) {
  const lang = useLanguage();
  const t = lang.study;
  const [dialog, setDialog] = useState<"play" | "paste" | "export" | null>(null);
  const close = () => setDialog(null);
  const position = positionOnBoard(study);
  return (
    <>
      <div class="study-tools button-row">
        <ToolButton
          icon="chart"
          label={t.review}
          aria-pressed={study.isReviewed}
          disabled={study.main.log.length === 0}
          onClick={() => onChange({ ...study, isReviewed: !study.isReviewed })}
        />
        <ToolButton
          icon="bot"
          label={t.playOnShort}
          aria-label={t.playOn}
          title={t.playOn}
          disabled={position.outcome !== null}
          onClick={() => setDialog("play")}
        />
        <ToolButton icon="pencil" label={t.editor.open} onClick={onEdit} />
        <ToolButton icon="upload" label={t.paste} onClick={() => setDialog("paste")} />
        <ToolButton icon="download" label={t.export} onClick={() => setDialog("export")} />
      </div>
      {dialog === "play" && <AwaitedPlayOn {...lineOnBoard(study)} onClose={close} />}
      {dialog === "paste" && <PasteDialog game={game.id} onClose={close} />}
      {dialog === "export" && (
        <ExportDialog
          line={study.current}
          names={study.table ? recordedNames(game, study.table, lang) : study.names}
          shown={study.at}
          href={hrefOf(addressOf(study))}
          onClose={close}
        >
          <PictureRow game={game} position={position} />
        </ExportDialog>
      )}
    </>
  );
}
