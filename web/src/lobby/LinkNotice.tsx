import { useLanguage } from "../i18n/language";

/** Says that what is on show may be out of date. */
export function LinkNotice({ isDown }: { isDown: boolean }) {
  const t = useLanguage().lobbyPage;
  return (
    <p class="refusal" role="status">
      {isDown && t.linkDown}
    </p>
  );
}
