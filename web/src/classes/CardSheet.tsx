import "../invite/invite.css";
import "./card-sheet.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { LoginCards } from "../api/types";
import { useLanguage } from "../i18n/language";
import { QrCode } from "../invite/QrCode";
import { ignoreSecondClick } from "../ui/second-click";

/** Marks what the element is inside, so that the stylesheet can print it and nothing else. */
function usePrintedAlone() {
  const element = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    const holders: Element[] = [];
    for (let at = element.current?.parentElement; at; at = at.parentElement) holders.push(at);
    const mark = (isOn: boolean) => {
      for (const holder of holders) holder.toggleAttribute("data-holds-cards", isOn);
    };
    mark(true);
    scrollTo(0, 0);
    return () => mark(false);
  }, []);
  return element;
}

/** Cards that were just made. Their codes are nowhere else, and go when this does. */
export function CardSheet({ cards, onClose }: { cards: LoginCards; onClose(): void }) {
  const t = useLanguage().classes;
  // A browser tries plain http by itself, and a child has less to type.
  const address = cards.address.replace(/^http:\/\//, "");
  return (
    <section class="admin-card">
      <h2>{t.loginCards}</h2>
      <p>{t.printNow}</p>
      {cards.local_only && (
        <p class="refusal">
          {t.localOnly} <code>make run ARGS=--lan</code>
        </p>
      )}
      <div class="admin-actions" onClickCapture={ignoreSecondClick}>
        <button type="button" class="button primary" onClick={() => print()}>
          {t.print}
        </button>
        <button type="button" class="button" onClick={onClose}>
          {t.backToClass}
        </button>
      </div>
      <ul ref={usePrintedAlone()} class="card-sheet">
        {cards.cards.map(({ nickname, name, code, qr }) => (
          <li key={nickname} class="pupil-card">
            <QrCode rows={qr} label={t.qrOf(name)} />
            <div>
              <strong dir="auto">{name}</strong>
              <span>{nickname}</span>
              <span>{address}</span>
              <code>{code.replace(/(.{4})(?=.)/g, "$1-")}</code>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
