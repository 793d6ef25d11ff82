import "./setup.css";
import { useState } from "preact/hooks";
import { me } from "../api/identity";
import { useAttempt } from "../api/useAttempt";
import { OwnRung } from "../climb/OwnRung";
import type { Game } from "../games/game";
import { rulesetFor } from "../games/rulesets";
import { useLanguage } from "../i18n/language";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { Icon, type IconName } from "../ui/Icon";
import { RefusalNote } from "../ui/RefusalNote";
import {
  LevelField,
  OptionFields,
  OtherNameFields,
  OwnNameField,
  RatedField,
  StarterField,
} from "./fields";
import { botLevel, playerName, starter } from "./preferences";
import { ChatField, SettingsFields, settingsFor } from "./SettingsFields";
import { type Mode, seatingFor, sitDown } from "./seating";
import { useOptions } from "./useOptions";

const MODE_ICONS: Record<Mode, IconName> = { online: "globe", screen: "people", bots: "bot" };

export function SetupDialog({ game, onClose }: { game: Game; onClose(): void }) {
  return (
    <Dialog title={game.strings(useLanguage()).name} onClose={onClose}>
      {game.SetupForm ? <game.SetupForm /> : <StandardForm game={game} />}
    </Dialog>
  );
}

/** Every setting has a default, so one click on a mode starts the game. */
function StandardForm({ game }: { game: Game }) {
  const t = useLanguage().setup;
  const { sides, simultaneous } = game.strings(useLanguage());
  const [people, setPeople] = useState(2);
  const [typedNames, setTypedNames] = useState<string[]>([]);
  const choice = useOptions(game);
  const { options } = choice;
  const [wantsRated, setWantsRated] = useState(false);
  const attempt = useAttempt();
  const seats = sides.length;
  const otherNames = Array.from({ length: people - 1 }, (_, index) => typedNames[index] ?? "");

  function start(mode: Mode) {
    const seating = seatingFor({
      mode,
      seats,
      people,
      level: botLevel.value,
      starter: starter.value,
      names: [ownName(mode), ...otherNames],
    });
    const rated = wantsRated && mode === "online";
    const settings = settingsFor(game.id, seating.seats);
    void attempt.run(() => sitDown({ game: game.id, options, rated, ...seating, ...settings }));
  }

  return (
    <>
      <div class="setup-pair">
        <OwnNameField />
        <StarterField game={game} />
      </div>
      <SettingsFields game={game.id} />
      {seats > 2 && (
        <Choice
          label={t.people}
          values={Array.from({ length: seats - 1 }, (_, index) => index + 2)}
          value={people}
          labelOf={String}
          onChange={setPeople}
        />
      )}
      <OptionFields game={game} {...choice} />
      <div class="setup-mode">
        <ModeButton mode="bots" onStart={start} />
        <LevelField />
        <OwnRung ruleset={rulesetFor(game, options).id} />
      </div>
      <div class="setup-mode">
        <ModeButton mode="online" onStart={start} />
        <div class="setup-online">
          <ChatField />
          <RatedField rated={wantsRated} onChange={setWantsRated} />
        </div>
      </div>
      <div class="setup-mode">
        <ModeButton mode="screen" detail={simultaneous?.sharedScreen} onStart={start} />
        <OtherNameFields names={otherNames} onChange={setTypedNames} />
      </div>
      <RefusalNote refusal={attempt.refusal} />
      {game.SetupExtra && <game.SetupExtra />}
    </>
  );
}

/** The server would give the visitor's name to the first seat at a shared screen, whoever starts. */
function ownName(mode: Mode): string {
  const known = mode === "screen" && (me.value?.nickname ?? me.value?.name);
  return playerName.value.trim() || known || "";
}

function ModeButton(props: { mode: Mode; detail?: string; onStart(mode: Mode): void }) {
  const { mode, onStart } = props;
  const { title, detail } = useLanguage().setup[mode];
  return (
    <button type="button" class="mode-button" data-mode={mode} onClick={() => onStart(mode)}>
      <span class="mode-badge">
        <Icon name={MODE_ICONS[mode]} />
      </span>
      <span class="mode-text">
        <strong>{title}</strong> <small>{props.detail ?? detail}</small>
      </span>
      <Icon name="arrow" />
    </button>
  );
}
