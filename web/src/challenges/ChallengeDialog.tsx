import "../setup/setup.css";
import { useState } from "preact/hooks";
import { useAttempt } from "../api/useAttempt";
import { currentPath } from "../app/navigation";
import { findGame, games } from "../games";
import type { Cover } from "../games/game";
import { useLanguage } from "../i18n/language";
import { GameField } from "../lobby/GameField";
import { OptionFields, RatedField, StarterField } from "../setup/fields";
import { starter } from "../setup/preferences";
import { ChatField, SettingsFields, settingsFor } from "../setup/SettingsFields";
import { useOptions } from "../setup/useOptions";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { RefusalNote } from "../ui/RefusalNote";
import type { Whom } from "./ChallengeButton";
import { myChallenges } from "./news";
import { sendChallenge } from "./requests";
import { dismiss, sentFrom } from "./state";

const STARTERS = { me: "challenger", rival: "challenged", random: "random" } as const;

/** The settings of a table, which the set-up dialog remembers too, for a game against one player. */
export function ChallengeDialog(props: Whom & { onClose(): void }) {
  const { to, game: offered, isBot, onClose } = props;
  const lang = useLanguage();
  const t = lang.challenges;
  const [game, setGame] = useState<Cover>(findGame(offered ?? "") ?? (games[0] as Cover));
  const choice = useOptions(game, !isBot);
  const [wantsRated, setWantsRated] = useState(false);
  const attempt = useAttempt();
  const isDuel = game.strings(lang).sides.length === 2;

  async function send() {
    const { invite_only: _, ...settings } = settingsFor(game.id, []);
    const earlier = myChallenges.value?.ended.filter((each) => each.to === to) ?? [];
    const { id } = await sendChallenge({
      to,
      game: game.id,
      options: choice.options,
      rated: wantsRated,
      starter: STARTERS[starter.value],
      ...settings,
    });
    // An old "declined" would pass for the answer to this one.
    earlier.forEach(dismiss);
    sentFrom.set(id, currentPath.value);
    onClose();
  }

  return (
    <Dialog title={t.challengeWhom(to)} onClose={onClose}>
      <GameField games={games} value={game} onChange={setGame} />
      <SettingsFields game={game.id} />
      <StarterField game={game} />
      <OptionFields game={game} {...choice} />
      <div class="setup-switches">
        <ChatField />
        <RatedField rated={wantsRated} onChange={setWantsRated} />
      </div>
      {!isDuel && <p class="field-label">{t.botsFill}</p>}
      <RefusalNote refusal={attempt.refusal} />
      <button
        type="button"
        class="button primary"
        aria-busy={attempt.busy}
        onClick={() => attempt.run(send)}
      >
        <Icon name="swords" />
        {t.send}
      </button>
    </Dialog>
  );
}
