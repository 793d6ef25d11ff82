import type { BotCredential, OwnedBot } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { Link } from "../../app/navigation";
import { useLanguage } from "../../i18n/language";
import { LADDER_PATH } from "../../ladder/paths";
import { Avatar } from "../../players/Avatar";
import { profilePath } from "../../players/paths";
import { Icon } from "../../ui/Icon";
import { RefusalNote } from "../../ui/RefusalNote";
import { AccountForm, Field } from "../form";
import { createBot, fetchBots } from "./api";

const ACTIONS = ["renew", "revoke", "remove"] as const;
export type BotAction = (typeof ACTIONS)[number];

interface RowEvents {
  onAction(action: BotAction, nickname: string): void;
  /** A link to another page was followed. */
  onLeave?(): void;
}

interface BotListProps extends RowEvents {
  onCreated(credential: BotCredential): void;
  onBack?(): void;
}

export function BotList({ onCreated, onBack, ...events }: BotListProps) {
  const t = useLanguage().bots;
  const { account, writeABot } = useLanguage();
  const { value: owned, refusal } = useFetched("bots", fetchBots);
  const { ladder } = useLanguage();
  const isFull = owned !== null && owned.bots.length >= owned.limit;
  return (
    <>
      <p class="bots-note">{t.lead}</p>
      <RefusalNote refusal={refusal} />
      {owned && owned.bots.length > 0 && (
        <ul class="bot-list" aria-label={t.yourBots}>
          {owned.bots.map((bot) => (
            <BotRow key={bot.nickname} bot={bot} {...events} />
          ))}
        </ul>
      )}
      {owned && owned.bots.length > 0 && (
        <Link href={LADDER_PATH} class="button" onFollow={events.onLeave}>
          {ladder.title}
        </Link>
      )}
      {isFull && <p class="bots-note">{t.full(owned.limit)}</p>}
      {owned && !isFull && (
        <AccountForm
          action={t.create}
          onSubmit={async (field) => onCreated(await createBot(field("bot").trim()))}
        >
          <Field
            label={t.newNickname}
            hint={account.nicknameRule}
            name="bot"
            autocomplete="off"
            autocapitalize="none"
            spellcheck={false}
            required
          />
        </AccountForm>
      )}
      {onBack && (
        <>
          <Link href="/write-a-bot" class="button" onFollow={events.onLeave}>
            <Icon name="book" />
            {writeABot.title}
          </Link>
          <button type="button" class="button quiet" onClick={onBack}>
            {account.back}
          </button>
        </>
      )}
    </>
  );
}

function BotRow({ bot, onAction, onLeave }: RowEvents & { bot: OwnedBot }) {
  const lang = useLanguage();
  const t = lang.bots;
  const { nickname, token_created_at: created } = bot;
  const offered = ACTIONS.filter((action) => action !== "revoke" || created !== null);
  return (
    <li>
      <Avatar nickname={nickname} />
      <div class="bot-names">
        <Link href={profilePath(nickname)} onFollow={onLeave}>
          {nickname}
        </Link>
        <small class="bots-note">
          {created === null
            ? t.noToken
            : t.tokenFrom(new Date(created).toLocaleDateString(lang.tag))}
        </small>
      </div>
      <div class="button-row">
        {offered.map((action) => (
          <button
            key={action}
            type="button"
            class="button"
            aria-label={t.actionOn(t.actions[action], nickname)}
            onClick={() => onAction(action, nickname)}
          >
            {t.actions[action]}
          </button>
        ))}
      </div>
    </li>
  );
}
