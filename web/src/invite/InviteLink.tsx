import "./invite.css";
import { useLanguage } from "../i18n/language";
import { Icon } from "../ui/Icon";
import { useCopy } from "../ui/useCopy";

/** An address, with buttons to copy and to share it. `label` is "Invite link" by default. */
export function InviteLink({ url, label }: { url: string; label?: string }) {
  const t = useLanguage().invite;
  const { field, copied, copy } = useCopy(url);

  function share() {
    navigator.share({ url }).catch((error: DOMException) => {
      if (error.name !== "AbortError") void copy();
    });
  }

  return (
    <>
      <input
        ref={field}
        class="text-input invite-link"
        aria-label={label ?? t.link}
        readOnly
        value={url}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="button-row">
        <button type="button" class="button primary" aria-live="polite" onClick={copy}>
          <Icon name={copied ? "check" : "copy"} />
          {copied ? t.copied : t.copy}
        </button>
        {"share" in navigator && (
          <button type="button" class="button" onClick={share}>
            <Icon name="share" />
            {t.share}
          </button>
        )}
      </div>
    </>
  );
}
