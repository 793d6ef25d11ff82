import "./rung-line.css";
import type { Rung } from "../api/types";
import { useLanguage } from "../i18n/language";
import { Icon } from "../ui/Icon";

interface RungLineProps {
  rung: Rung;
  /** Which rules it is for, where that is not plain. */
  rules?: string;
  /** Offers the next level. */
  onTry?(level: number): void;
}

/** The highest bot that someone has beaten in one game. */
export function RungLine({ rung: { beaten, next }, rules, onTry }: RungLineProps) {
  const t = useLanguage().climb;
  return (
    <div class="rung-line">
      <p title={t.rule} data-beaten={beaten !== null}>
        <Icon name="trophy" />
        {rules && `${rules}: `}
        {beaten === null ? t.none : t.beaten(beaten)}
      </p>
      {onTry && next !== null && (
        <button type="button" class="button quiet" onClick={() => onTry(next)}>
          {t.tryLevel(next)}
        </button>
      )}
    </div>
  );
}
