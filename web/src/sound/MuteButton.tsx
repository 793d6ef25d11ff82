import { useLanguage } from "../i18n/language";
import { useStore } from "../state/store";
import { muted } from "./play";

const SPEAKER = "M3 9.5h4L12 5v14l-5-4.5H3z";
const WAVES = "M15.5 9a4.5 4.5 0 0 1 0 6M18.5 6a8.5 8.5 0 0 1 0 12";
const CROSS = "M16 9.5l5 5M21 9.5l-5 5";

/** A toggle for every sound of the site, remembered between visits. */
export function MuteButton() {
  const t = useLanguage().sound;
  const isMuted = useStore(muted);
  return (
    <button
      type="button"
      class="button quiet mute-button"
      aria-label={t.mute}
      aria-pressed={isMuted}
      title={t.mute}
      onClick={() => muted.set(!isMuted)}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={SPEAKER + (isMuted ? CROSS : WAVES)} />
      </svg>
    </button>
  );
}
