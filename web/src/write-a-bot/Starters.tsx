import { useState } from "preact/hooks";
import { games } from "../games";
import type { Cover } from "../games/game";
import { useLanguage } from "../i18n/language";
import { GameField } from "../lobby/GameField";
import { Command, Download } from "./Command";

const SMALLEST_BOT = `import random
import tabuleiro

def choose(game, seat):
    legal = game.legal(seat)
    return random.choice(legal)

tabuleiro.run(choose)`;

/** The shape of a bot, and the starters of the games that have one. */
export function Starters() {
  const t = useLanguage().writeABot.think;
  const offered = games.filter(({ id }) => id in t.starters);
  const [game, setGame] = useState(offered[0] as Cover);
  const starter = t.starters[game.id];
  return (
    <>
      <p>{t.lead}</p>
      <pre class="course-code">{SMALLEST_BOT}</pre>
      <p>{t.pick}</p>
      <GameField games={offered} value={game} onChange={setGame} />
      {starter && (
        <>
          <p>{starter.idea}</p>
          <Download file={starter.file} />
          <Command label={t.run} text={`python3 ${starter.file} ${location.origin}`} />
          <Command
            label={t.measure}
            text={`tabuleiro arena ${game.id} "json:python3 ${starter.file}" bot:2`}
          />
        </>
      )}
    </>
  );
}
