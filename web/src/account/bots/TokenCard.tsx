import type { BotCredential } from "../../api/types";
import { useLanguage } from "../../i18n/language";
import { Icon } from "../../ui/Icon";
import { useCopy } from "../../ui/useCopy";

/** Shows a new token, and how to put it to use. */
export function TokenCard({ credential, onDone }: { credential: BotCredential; onDone(): void }) {
  const t = useLanguage().bots;
  const { bot, token } = credential;
  const { field, copied, copy } = useCopy(token);
  return (
    <>
      <p class="account-news" role="status">
        {t.shownOnce}
      </p>
      <label class="field">
        <span class="field-label">{t.tokenOf(bot.nickname)}</span>
        <input
          ref={field}
          class="text-input bot-token"
          readOnly
          value={token}
          onFocus={(event) => event.currentTarget.select()}
        />
      </label>
      <button type="button" class="button primary" aria-live="polite" onClick={copy}>
        <Icon name={copied ? "check" : "copy"} />
        {copied ? t.copied : t.copy}
      </button>
      <p class="bots-note">{t.tryIt}</p>
      <code class="bot-command">{`TABULEIRO_TOKEN=${token} python3 bot.py LINK`}</code>
      <div class="button-row">
        <a class="button" href="/bot.py" download="bot.py">
          <Icon name="download" />
          bot.py
        </a>
        <a class="button" href="/openapi.json" target="_blank" rel="noopener">
          <Icon name="book" />
          OpenAPI
        </a>
      </div>
      <button type="button" class="button quiet" onClick={onDone}>
        {t.done}
      </button>
    </>
  );
}
