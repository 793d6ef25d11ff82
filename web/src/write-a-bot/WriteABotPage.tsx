import "../lobby/club-page.css";
import "../lobby/listing.css";
import "./write-a-bot.css";
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { BotsPanel } from "../account/bots/BotsPanel";
import { WaysIn } from "../account/ways-in";
import { me } from "../api/identity";
import type { BotCredential } from "../api/types";
import { Link, usePageTitle } from "../app/navigation";
import { useLanguage } from "../i18n/language";
import { useStore } from "../state/store";
import { Choice } from "../ui/Choice";
import { Icon } from "../ui/Icon";
import { Command, Download } from "./Command";
import { FirstGame } from "./FirstGame";
import { OwnBots } from "./OwnBots";
import { Starters } from "./Starters";

const SHELLS = {
  posix: { python: "python3", keep: (token: string) => `export TABULEIRO_TOKEN=${token}` },
  windows: { python: "py", keep: (token: string) => `$env:TABULEIRO_TOKEN = "${token}"` },
};
type Shell = keyof typeof SHELLS;

/** Takes a student from no account to a bot on the ladder. */
export function WriteABotPage() {
  const t = useLanguage().writeABot;
  const owner = useStore(me)?.nickname;
  usePageTitle(t.title);
  return (
    <main class="club-page bot-course">
      <header class="club-head">
        <h1>{t.title}</h1>
        <p>{t.lead}</p>
      </header>
      {/* The key forgets a token as soon as its owner logs out. */}
      <Steps key={owner} owner={owner} />
    </main>
  );
}

function Steps({ owner }: { owner?: string }) {
  const { writeABot: t, bots } = useLanguage();
  const [credential, setCredential] = useState<BotCredential | null>(null);
  const [shell, setShell] = useState<Shell>("posix");
  return (
    <ol class="course-steps">
      <Step title={t.token.title}>
        {!owner && (
          <div class="account-menu">
            <p>{t.token.needsOwner}</p>
            <WaysIn first="signUp" />
          </div>
        )}
        {owner && !credential && <BotsPanel onToken={setCredential} />}
        {credential && (
          <>
            <p class="account-news" role="status">
              {bots.shownOnce}
            </p>
            <Choice
              label={t.token.computer}
              values={Object.keys(SHELLS) as Shell[]}
              value={shell}
              labelOf={(value) => t.token.shells[value]}
              onChange={(value) => setShell(value)}
            />
            <Command
              label={t.token.keep(credential.bot.nickname)}
              text={SHELLS[shell].keep(credential.token)}
            />
            <p class="club-note">{t.token.keepOpen}</p>
            <button type="button" class="button quiet" onClick={() => setCredential(null)}>
              {t.token.hide}
            </button>
          </>
        )}
      </Step>
      <Step title={t.first.title}>
        <p>{t.first.lead}</p>
        <Download file="bot.py" />
        {owner ? (
          <FirstGame python={SHELLS[shell].python} />
        ) : (
          <p class="club-note">{t.first.needsToken}</p>
        )}
      </Step>
      <Step title={t.install.title}>
        <p>{t.install.lead}</p>
        <p>{t.install.source}</p>
        <Command label={t.install.room} text="python3 -m venv .venv && . .venv/bin/activate" />
        <Command label={t.install.wheel} text="pip install ./tabuleiro-*.whl" />
        <Command label={t.install.checkout} text="pip install ./tabuleiro" />
        <p class="club-note">{t.install.linux}</p>
      </Step>
      <Step title={t.think.title}>
        <Starters />
      </Step>
      <Step title={t.ladder.title}>
        <p>{t.ladder.lead}</p>
        {owner && <OwnBots newest={credential?.bot.nickname} />}
        <Link href="/ladder" class="button">
          <Icon name="trophy" />
          {t.ladder.open}
        </Link>
      </Step>
    </ol>
  );
}

function Step({ title, children }: { title: string; children: ComponentChildren }) {
  const id = useId();
  return (
    <li>
      <section class="club-card" aria-labelledby={id}>
        <h2 id={id}>{title}</h2>
        {children}
      </section>
    </li>
  );
}
