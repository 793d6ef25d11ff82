import "./picture.css";
import { useRef } from "preact/hooks";
import { useFetched } from "../api/useFetched";
import type { Game } from "../games/game";
import { CELL } from "../grid/drawing";
import { useLanguage } from "../i18n/language";
import { Icon } from "../ui/Icon";
import { RefusalNote } from "../ui/RefusalNote";
import type { Position } from "./api";
import { pictureOf } from "./picture";
import { headlineOf } from "./wording";

/** A small, still copy of the board, from which the picture to download is made. */
export function PictureRow({ game, position }: { game: Game; position: Position }) {
  const lang = useLanguage();
  const t = lang.study;
  const board = useRef<SVGSVGElement>(null);
  const caption = headlineOf(game, position, lang);
  const picture = useFetched(caption, () => pictureOf(board.current as SVGSVGElement, caption));
  const { look, Coordinates } = game;
  if (!look) return null;

  const view = { ...position.view, flipped: [] };
  const { margin } = look;
  const [width, height] = [view.columns, view.rows].map((cells) => cells * CELL + 2 * margin);
  return (
    <div class="study-picture">
      <svg ref={board} viewBox={`${-margin} ${-margin} ${width} ${height}`} aria-hidden="true">
        <look.Art view={view} />
        {Coordinates && <Coordinates view={view} />}
      </svg>
      <div class="field">
        <span class="field-label">{t.picture}</span>
        {picture.value && (
          <a class="button" download={`${game.id}.png`} href={picture.value}>
            <Icon name="download" />
            {t.downloadPicture}
          </a>
        )}
        <RefusalNote refusal={picture.refusal} />
      </div>
    </div>
  );
}
