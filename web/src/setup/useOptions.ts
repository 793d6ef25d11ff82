import { useState } from "preact/hooks";
import { request } from "../api/http";
import { ensureIdentity, sessionNumber } from "../api/identity";
import type { Preferences } from "../api/types";
import { useLastFetched } from "../api/useFetched";
import type { Cover } from "../games/game";
import type { Options } from "../games/rulesets";
import { useStore } from "../state/store";

export interface OptionsChoice {
  options: Options;
  /** Whether they are a variant that the visitor did not ask for. */
  isSuggested?: boolean;
  isLoading?: boolean;
  onChange(options: Options): void;
}

/** Choices reach the server in order, and before the next form asks for them. */
let saving: Promise<unknown> = Promise.resolve();

export function saveOptions(game: string, options: Options): void {
  saving = saving
    .then(() => ensureIdentity())
    .then(() => request(`/me/preferences/${game}`, { options }))
    // The form keeps the choice, which then lasts for this table only.
    .catch(() => {});
}

async function fetchPreferences(): Promise<Preferences> {
  await saving;
  return request("/me/preferences");
}

/**
 * The options of a form for a table: those that the server suggests, until the visitor chooses.
 * Unless `isPersonal`, they start at the defaults, and the choice is not remembered.
 */
export function useOptions(game: Cover | undefined, isPersonal = true): OptionsChoice {
  const id = game?.id ?? "";
  const isKept = isPersonal && Boolean(game?.rulesets);
  const [chosen, setChosen] = useState<Record<string, Options>>({});
  const key = `${useStore(sessionNumber)} ${id}`;
  const { value, refusal } = useLastFetched(
    key,
    async (): Promise<Preferences> => (isKept ? fetchPreferences() : { preferences: {} }),
  );
  const preference = value?.preferences[id];
  return {
    options: chosen[id] ?? preference?.options ?? {},
    isSuggested: !chosen[id] && preference?.source === "suggested",
    isLoading: isKept && !preference && !refusal,
    onChange(options) {
      setChosen({ ...chosen, [id]: options });
      if (isKept) saveOptions(id, options);
    },
  };
}
