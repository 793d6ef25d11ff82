import { useState } from "preact/hooks";
import { me } from "../api/identity";
import type { Profile } from "../api/types";
import type { Cover } from "../games/game";
import { type Ruleset, rulesetLabel, rulesetsOf } from "../games/rulesets";
import { ChosenGame } from "../home/ChosenGame";
import { useLanguage } from "../i18n/language";
import { botLevel } from "../setup/preferences";
import { saveOptions } from "../setup/useOptions";
import { useStore } from "../state/store";
import { RungLine } from "./RungLine";

/** A line for each of the game's rulesets. In one's own profile, it leads to the next level. */
export function ProfileRung({ profile, game }: { profile: Profile; game: Cover }) {
  const language = useLanguage();
  const [isSettingUp, setSettingUp] = useState(false);
  const isOwn = useStore(me)?.nickname === profile.nickname;

  function setUp({ options }: Ruleset, level: number) {
    if (game.rulesets) saveOptions(game.id, options);
    botLevel.set(level);
    setSettingUp(true);
  }

  return (
    <>
      {rulesetsOf(game).map((ruleset) => {
        const rung = profile.climb[ruleset.id];
        if (!rung || (!isOwn && rung.beaten === null)) return null;
        return (
          <RungLine
            key={ruleset.id}
            rung={rung}
            rules={game.rulesets && rulesetLabel(ruleset, language)}
            onTry={isOwn ? (level) => setUp(ruleset, level) : undefined}
          />
        );
      })}
      {isSettingUp && <ChosenGame cover={game} onClose={() => setSettingUp(false)} />}
    </>
  );
}
