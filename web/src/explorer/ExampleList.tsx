import type { ExampleGame } from "../api/types";
import { Link } from "../app/navigation";
import { findGame } from "../games";
import { useLanguage } from "../i18n/language";
import { hrefOf } from "../study/address";

interface ExampleListProps {
  game: string;
  examples: ExampleGame[];
  onOpen(): void;
}

/** Links that open each game on the analysis board, at the position that was explored. */
export function ExampleList({ game, examples, onOpen }: ExampleListProps) {
  const lang = useLanguage();
  const t = lang.archive;
  const sides = findGame(game)?.strings(lang).sides ?? [];

  function row({ players, event, date, result, log, at }: ExampleGame, index: number) {
    const names = players.map(({ name, bot_level }) =>
      name || bot_level === null ? name : lang.lobby.bot(bot_level),
    );
    const facts = [log[at], event, date].filter(Boolean);
    return (
      <li key={index}>
        <Link class="explorer-game" href={hrefOf({ game, log, names, at })} onFollow={onOpen}>
          <span>{names.map((name, seat) => name || sides[seat]).join(" × ")}</span>
          <b>{t.scores[result]}</b>
          <small>{facts.join(" · ")}</small>
        </Link>
      </li>
    );
  }

  return (
    <div>
      <h2 class="explorer-legend">{t.examples}</h2>
      <ol class="explorer-list">{examples.map(row)}</ol>
    </div>
  );
}
