import "./game-field.css";
import { useId } from "preact/hooks";
import type { Cover } from "../games/game";
import { useLanguage } from "../i18n/language";

/** A radio button with a picture for each game. */
export function GameField(props: { games: Cover[]; value: Cover; onChange(game: Cover): void }) {
  const lang = useLanguage();
  const t = lang.lobby;
  const group = useId();
  return (
    <fieldset class="field">
      <legend class="field-label">{t.game}</legend>
      <div class="game-field">
        {props.games.map((game) => (
          <label key={game.id} data-checked={game === props.value}>
            <input
              type="radio"
              name={group}
              checked={game === props.value}
              onChange={() => props.onChange(game)}
            />
            <game.Picture />
            {game.strings(lang).name}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
