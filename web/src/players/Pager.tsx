import "./pager.css";
import { useEffect } from "preact/hooks";
import { useLanguage } from "../i18n/language";

/**
 * Draws nothing for a single page, and turns a page past the end back to the last. The buttons stay
 * focusable at either end.
 */
export function Pager(props: { page: number; pages: number; onTurn(page: number): void }) {
  const t = useLanguage().players;
  const { onTurn } = props;
  const pages = Math.max(props.pages, 1);
  const page = Math.min(props.page, pages);
  useEffect(() => {
    if (page !== props.page) onTurn(page);
  }, [page, props.page]);
  if (pages === 1) return null;

  function turnButton(label: string, to: number) {
    const exists = to >= 1 && to <= pages;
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
      {turnButton(t.previous, page - 1)}
      <span aria-live="polite">{t.pageOf(page, pages)}</span>
      {turnButton(t.next, page + 1)}
    </nav>
  );
}
