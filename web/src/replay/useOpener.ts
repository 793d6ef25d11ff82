import { useState } from "preact/hooks";
import { Refusal, request } from "../api/http";
import type { GameFile, OpenedGame } from "../api/types";
import { useAttempt } from "../api/useAttempt";
import { navigate } from "../app/navigation";
import { ANALYSIS_PATH, hrefOf } from "../study/address";
import { readSource, type Source, sourceOf } from "./game-files";
import { uploadRecord } from "./requests";

/** Where one of the club's records opens, if its game could do both. */
export type Preference = "analysis" | "replay";

function parseRecord(text: string): object {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refusal("bad_record", String(error));
  }
}

export type Opener = ReturnType<typeof useOpener>;

/** Leads from a file or a text to one of its games, by way of a choice if it has many. */
export function useOpener(preference: Preference, onOpened?: () => void) {
  const { run, refusal, busy } = useAttempt();
  const [source, setSource] = useState<Source | null>(null);
  const [listing, setListing] = useState<GameFile | null>(null);
  /** A game whose caveats are to be read first. */
  const [doubtful, setDoubtful] = useState<OpenedGame | null>(null);

  function go(href: string) {
    navigate(href);
    onOpened?.();
  }

  async function show({ line, record }: OpenedGame) {
    if (line && (!record || preference === "analysis")) return go(hrefOf(line));
    const table = await uploadRecord(parseRecord(record ?? ""));
    go(`/t/${table.id}`);
  }

  async function load(from: Source, pick?: number) {
    setDoubtful(null);
    try {
      const file = await readSource(from, pick ? { pick } : {});
      if (!file.opened) setListing(file);
      else if (file.opened.caveats.length > 0) setDoubtful(file.opened);
      else await show(file.opened);
    } catch (error) {
      const { flaw, text } = Refusal.from(error).details;
      if (flaw !== "table_link") throw error;
      // Only this club is asked, and it refuses a table that the visitor may not see.
      const path = encodeURIComponent(String(text));
      await request(`/tables/${path}`);
      go(`/t/${path}`);
    }
  }

  async function start(from: Source | null) {
    setSource(from);
    setListing(null);
    if (from) await load(from);
  }

  async function startWithText(text: string, game: string) {
    // A link to the analysis board says more than a game, such as its variations.
    const fragment = new RegExp(`^\\S*${ANALYSIS_PATH}(#\\S+)$`).exec(text.trim())?.[1];
    if (fragment) go(ANALYSIS_PATH + fragment);
    else await start({ content: new Blob([text]), game });
  }

  async function listMore() {
    if (!source || !listing) return;
    const { games } = await readSource(source, { after: listing.games.length });
    setListing({ ...listing, games: [...listing.games, ...games] });
  }

  return {
    refusal,
    busy,
    listing,
    doubtful,
    openText: (text: string, game: string) => run(() => startWithText(text, game)),
    openFiles(field: HTMLInputElement, game?: string) {
      const files = [...(field.files ?? [])];
      // Choosing the same file again, after mending it, must count as a change.
      field.value = "";
      return run(() => start(sourceOf(files, game)));
    },
    readAs: (game: string) => run(() => start(source && { ...source, game })),
    pick: (number: number) => run(async () => source && load(source, number)),
    accept: () => run(async () => doubtful && show(doubtful)),
    listMore: () => run(listMore),
    forget: () =>
      run(async () => {
        setDoubtful(null);
        await start(null);
      }),
  };
}
