import "./menu.css";
import { useState } from "preact/hooks";
import { useLanguage } from "../../../i18n/language";
import { SetupDialog } from "../../../setup/SetupDialog";
import { Dialog } from "../../../ui/Dialog";
import type { Game } from "../../game";
import { Picture } from "../art/Picture";

const TITLE = "Medium War";
const AUTHORS = ["Felipe Pacheco Manoel", "Cristiano Sampaio Pinheiro"];

/** Play goes back to the match, or sets up a new one once it is over. */
export function Menu(props: { game: Game; isOver: boolean; onExit(): void; onClose(): void }) {
  const t = useLanguage().warBoard;
  const [isSettingUp, setSettingUp] = useState(false);

  function exit() {
    props.onClose();
    props.onExit();
  }

  return (
    <Dialog title={TITLE} onClose={props.onClose}>
      <div class="war-menu">
        <Picture />
        <button
          type="button"
          class="button primary"
          onClick={props.isOver ? () => setSettingUp(true) : props.onClose}
        >
          {t.play}
        </button>
        <CreditsButton />
        <button type="button" class="button" onClick={exit}>
          {t.exit}
        </button>
      </div>
      {isSettingUp && <SetupDialog game={props.game} onClose={() => setSettingUp(false)} />}
    </Dialog>
  );
}

/** Goes under the set-up dialog's ways to play. */
export function SetupMenu() {
  return (
    <div class="button-row">
      <CreditsButton />
    </div>
  );
}

function CreditsButton() {
  const t = useLanguage().warBoard;
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        {t.credits}
      </button>
      {isOpen && (
        <Dialog title={t.credits} onClose={close}>
          <div class="war-menu">
            <Picture />
            <p>{t.gameBy}</p>
            {AUTHORS.map((author) => (
              <h3 key={author}>{author}</h3>
            ))}
            <p>{t.edition}</p>
            <button type="button" class="button primary" onClick={close}>
              {t.return}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
