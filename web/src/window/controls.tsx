import { useLayoutEffect, useState } from "preact/hooks";
import { useLanguage } from "../i18n/language";
import type { WindowLink } from "./link";
import type { WindowState } from "./state";

const TOP_LEVEL = 10;

/** A value being edited, which follows the program's own whenever that changes. */
function useDraft<T>(current: T): [T, (draft: T) => void] {
  const [draft, setDraft] = useState(current);
  useLayoutEffect(() => setDraft(current), [current]);
  return [draft, setDraft];
}

export function ConnectionForm({ state, link }: { state: WindowState; link: WindowLink }) {
  const t = useLanguage().window;
  const [host, setHost] = useDraft(state.remote.host);
  const [port, setPort] = useDraft(String(state.remote.port));
  const isIdle = state.link === "idle";

  function connect(event: Event) {
    event.preventDefault();
    link.send("connect", { host, port: /^\s*\d+\s*$/.test(port) ? Number(port) : 0 });
  }

  return (
    <form class="window-form" onSubmit={connect}>
      <label class="field">
        <span class="field-label">{t.hosts[state.remote.kind]}</span>
        <input
          class="text-input"
          value={host}
          maxLength={253}
          autocapitalize="off"
          spellcheck={false}
          disabled={!isIdle}
          onInput={(event) => setHost(event.currentTarget.value)}
        />
      </label>
      <label class="field">
        <span class="field-label">{t.port}</span>
        <input
          class="text-input"
          value={port}
          maxLength={5}
          inputMode="numeric"
          disabled={!isIdle}
          onInput={(event) => setPort(event.currentTarget.value)}
        />
      </label>
      <div class="button-row">
        <button type="submit" class="button primary" disabled={!isIdle}>
          {t.connect}
        </button>
        <button type="button" class="button" disabled={isIdle} onClick={() => link.send("abort")}>
          {t.abort}
        </button>
      </div>
    </form>
  );
}

export function LevelSlider({ level, link }: { level: number; link: WindowLink }) {
  const t = useLanguage().window;
  const [shown, setShown] = useDraft(level);
  return (
    <label class="field window-level">
      <span class="field-label">
        {t.level} <b>{shown}</b>
      </span>
      <input
        type="range"
        min={0}
        max={TOP_LEVEL}
        value={shown}
        onInput={(event) => setShown(event.currentTarget.valueAsNumber)}
        onChange={(event) => link.send("level", { level: event.currentTarget.valueAsNumber })}
      />
    </label>
  );
}
