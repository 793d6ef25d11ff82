import "./replay.css";
import { useLanguage } from "../i18n/language";
import { useStore } from "../state/store";
import { Icon, type IconName } from "../ui/Icon";
import { isBeingActed, type Replay } from "./replay";
import { type Jump, useReplayKeys } from "./useReplayKeys";

const ICONS: Record<Jump, IconName> = {
  first: "first",
  previous: "previous",
  next: "next",
  last: "skip",
};

/** Steps, scrubs and plays through a finished game of this many `moves`. */
export function ReplayBar({ replay, moves }: { replay: Replay; moves: number }) {
  const t = useLanguage().replay;
  const position = useStore(replay.position) ?? moves;
  const isPaused = useStore(replay.isPaused);
  const isActing = isBeingActed(useStore(replay.playback.frame)) && !isPaused;
  const isPlaying = useStore(replay.isPlaying) || isActing;

  function jump(where: Jump) {
    // Keys can come faster than renders, so this asks the replay where it is.
    const from = replay.position.value ?? moves;
    const wanted = { first: 0, previous: from - 1, next: from + 1, last: moves }[where];
    if (wanted !== from && wanted >= 0 && wanted <= moves) replay.goTo(wanted, where === "next");
  }

  useReplayKeys(jump);

  // A truly disabled button would drop the keyboard's focus at either end.
  const jumpButton = (where: Jump, isIdle: boolean) => (
    <BarButton icon={ICONS[where]} label={t[where]} isIdle={isIdle} onClick={() => jump(where)} />
  );

  return (
    <fieldset class="replay-bar" aria-label={t.title}>
      {jumpButton("first", position === 0)}
      {jumpButton("previous", position === 0)}
      <BarButton
        icon={isPlaying ? "pause" : "play"}
        label={isPlaying ? t.pause : t.play}
        onClick={() => (isPlaying ? replay.pause() : replay.play(moves))}
      />
      {jumpButton("next", position === moves)}
      {jumpButton("last", position === moves)}
      <input
        type="range"
        min={0}
        max={moves}
        value={position}
        aria-label={t.scrubber}
        aria-valuetext={t.progress(position, moves)}
        onInput={(event) => {
          const wanted = event.currentTarget.valueAsNumber;
          replay.goTo(wanted, wanted === position + 1);
        }}
      />
      <span class="replay-count" aria-hidden="true" style={{ "--digits": String(moves).length }}>
        {position}/{moves}
      </span>
    </fieldset>
  );
}

function BarButton(props: { icon: IconName; label: string; isIdle?: boolean; onClick(): void }) {
  return (
    <button
      type="button"
      class="button quiet"
      aria-label={props.label}
      aria-disabled={props.isIdle}
      title={props.label}
      onClick={props.onClick}
    >
      <Icon name={props.icon} />
    </button>
  );
}
