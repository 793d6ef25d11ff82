import { useState } from "preact/hooks";
import { me } from "../api/identity";
import type { Profile } from "../api/types";
import type { Cover } from "../games/game";
import { ChosenGame } from "../home/ChosenGame";
import { botLevel } from "../setup/preferences";
import { useStore } from "../state/store";
import { RungLine } from "./RungLine";

/** In one's own profile, it leads to a game against the next level. */
export function ProfileRung({ profile, game }: { profile: Profile; game: Cover }) {
  const [isSettingUp, setSettingUp] = useState(false);
  const isOwn = useStore(me)?.nickname === profile.nickname;
  const rung = profile.climb[game.id];

  function setUp(level: number) {
    botLevel.set(level);
    setSettingUp(true);
  }

  if (!rung || (!isOwn && rung.beaten === null)) return null;
  return (
    <>
      <RungLine rung={rung} onTry={isOwn ? setUp : undefined} />
      {isSettingUp && <ChosenGame cover={game} onClose={() => setSettingUp(false)} />}
    </>
  );
}
