import type { ComponentChildren } from "preact";
import { useLanguage } from "../i18n/language";
import { Icon } from "../ui/Icon";
import type { Pages } from "./usePages";

interface PanelProps {
  title: string;
  /** Said after the title. */
  note?: string;
  pages: Pages<unknown>;
  class: string;
  children: ComponentChildren;
}

/** A titled list on the wall, with the buttons that turn its pages if it has several. */
export function Panel({ title, note, pages, children, ...rest }: PanelProps) {
  const t = useLanguage().event;
  return (
    <section class={`wall-panel ${rest.class}`} aria-label={title}>
      <div class="wall-panel-head">
        <h2>{title}</h2>
        {note && <p class="wall-note">{note}</p>}
        {pages.count > 1 && (
          <div class="wall-pager">
            <button
              type="button"
              class="button quiet"
              aria-label={t.previousPage(title)}
              onClick={() => pages.turn(-1)}
            >
              <Icon name="previous" />
            </button>
            <span>{`${pages.page + 1}/${pages.count}`}</span>
            <button
              type="button"
              class="button quiet"
              aria-label={t.nextPage(title)}
              onClick={() => pages.turn(1)}
            >
              <Icon name="next" />
            </button>
            <button
              type="button"
              class="button quiet"
              aria-label={t.holdPage(title)}
              aria-pressed={pages.isHeld}
              onClick={() => pages.setHeld(!pages.isHeld)}
            >
              <Icon name={pages.isHeld ? "play" : "pause"} />
            </button>
          </div>
        )}
      </div>
      {children}
    </section>
  );
}
