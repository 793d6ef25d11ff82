import { useStrings } from "../i18n/language";
import { strings } from "./strings";

/** Draws nothing for a single page. The buttons stay focusable at either end. */
export function Pager(props: { page: number; pages: number; onTurn(page: number): void }) {
  const t = useStrings(strings);
  const { page, pages, onTurn } = props;
  if (pages <= 1 && page === 1) return null;

  function turnButton(label: string, to: number) {
    const exists = to >= 1 && to <= Math.max(pages, 1);
    return (
      <button
        type="button"
        class="button"
        aria-disabled={!exists}
        onClick={() => exists && onTurn(to)}
      >
        {label}
      </button>
    );
  }

  return (
    <nav class="pager" aria-label={t.pages}>
      {turnButton(t.previous, Math.min(page - 1, Math.max(pages, 1)))}
      <span aria-live="polite">{t.pageOf(page, pages)}</span>
      {turnButton(t.next, page + 1)}
    </nav>
  );
}
