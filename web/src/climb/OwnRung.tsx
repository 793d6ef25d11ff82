import "./rung-line.css";
import { sessionNumber } from "../api/identity";
import { fetchOwnClimb } from "../api/players";
import { useFetched } from "../api/useFetched";
import { botLevel } from "../setup/preferences";
import { useStore } from "../state/store";
import { RungLine } from "./RungLine";

/** For a set-up dialog. It keeps its room while it loads, so that no button moves under a finger. */
export function OwnRung({ ruleset }: { ruleset: string }) {
  const { value, refusal } = useFetched(`${useStore(sessionNumber)}`, fetchOwnClimb);
  const rung = value?.climb[ruleset];
  const isAtNext = useStore(botLevel) === rung?.next;
  const choose = (level: number) => botLevel.set(level);
  return (
    <div class="own-rung" aria-busy={!value && !refusal}>
      {rung && <RungLine rung={rung} onTry={isAtNext ? undefined : choose} />}
    </div>
  );
}
