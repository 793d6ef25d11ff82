import "./task.css";
import type { ComponentChildren } from "preact";
import type { Game } from "../games/game";
import { useLanguage } from "../i18n/language";
import { Icon } from "../ui/Icon";

interface TaskScreenProps {
  game: Game;
  title: string;
  board: ComponentChildren;
  /** What goes beside the board, or under it. */
  children: ComponentChildren;
  onClose(): void;
}

/** The page given over to one task, with none of the engine's opinions on show. */
export function TaskScreen({ game, title, board, children, onClose }: TaskScreenProps) {
  const t = useLanguage().study;
  return (
    <main class="study study-task" data-game={game.id}>
      <div class="study-task-heading">
        <h1>{title}</h1>
        <button type="button" class="button quiet" aria-label={t.backToBoard} onClick={onClose}>
          <Icon name="close" />
        </button>
      </div>
      <div class="study-stage">{board}</div>
      <div class="study-side">{children}</div>
    </main>
  );
}
