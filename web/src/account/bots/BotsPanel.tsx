import "./bots.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BotCredential } from "../../api/types";
import { useLanguage } from "../../i18n/language";
import { AccountForm } from "../form";
import { deleteBot, renewToken, revokeToken } from "./api";
import { type BotAction, BotList } from "./BotList";
import { TokenCard } from "./TokenCard";

type Screen =
  | { kind: "list" }
  | { kind: "confirm"; action: BotAction; nickname: string }
  | { kind: "token"; credential: BotCredential };

const LIST: Screen = { kind: "list" };

interface BotsPanelProps {
  /** Only a dialog has a way back, and closes when a link is followed. */
  onBack?(): void;
  onLeave?(): void;
  /** For a page that shows a new token in its own way. */
  onToken?(credential: BotCredential): void;
}

/** Where a player manages their bot accounts. */
export function BotsPanel({ onBack, onLeave, onToken }: BotsPanelProps) {
  const t = useLanguage().bots;
  const [screen, setScreen] = useState<Screen>(LIST);
  const panel = useRef<HTMLDivElement>(null);
  const showToken =
    onToken ?? ((credential: BotCredential) => setScreen({ kind: "token", credential }));

  // The control that led to this screen has gone, and the focus with it.
  useLayoutEffect(() => {
    if (onBack || screen !== LIST) panel.current?.focus();
  }, [screen]);

  async function carryOut(action: BotAction, nickname: string) {
    if (action === "renew") return showToken(await renewToken(nickname));
    await (action === "revoke" ? revokeToken(nickname) : deleteBot(nickname));
    setScreen(LIST);
  }

  return (
    <div ref={panel} class="account-menu bots-panel" tabIndex={-1}>
      {screen.kind === "list" && (
        <BotList
          onAction={(action, nickname) => setScreen({ kind: "confirm", action, nickname })}
          onCreated={showToken}
          onBack={onBack}
          onLeave={onLeave}
        />
      )}
      {screen.kind === "token" && (
        <TokenCard credential={screen.credential} onDone={() => setScreen(LIST)} />
      )}
      {screen.kind === "confirm" && (
        <>
          <AccountForm
            action={t.confirmations[screen.action]}
            destructive={screen.action !== "renew"}
            onSubmit={() => carryOut(screen.action, screen.nickname)}
          >
            <div class="account-news">{t.warnings[screen.action](screen.nickname)}</div>
          </AccountForm>
          <button type="button" class="button quiet" onClick={() => setScreen(LIST)}>
            {t.cancel}
          </button>
        </>
      )}
    </div>
  );
}
