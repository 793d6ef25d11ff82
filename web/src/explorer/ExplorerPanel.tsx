import "./explorer.css";
import { request } from "../api/http";
import type { Exploration } from "../api/types";
import { useLastFetched } from "../api/useFetched";
import { useLanguage } from "../i18n/language";
import { Store, useStore } from "../state/store";
import { Choice } from "../ui/Choice";
import { RefusalNote } from "../ui/RefusalNote";
import { ExampleList } from "./ExampleList";
import { MoveTable } from "./MoveTable";

type Source = Exploration["source"];

const SOURCES: Source[] = ["archive", "club"];

/** By game. It outlasts the panel, which goes when another game is opened. */
const chosenSources = new Store<Record<string, Source>>({});

interface ExplorerProps {
  game: string;
  start: string;
  log: string[];
  onPlay(action: string): void;
  /** One of the listed games is being opened. */
  onOpen(): void;
}

/** What was played from the line's last position, and how those games ended. */
export function ExplorerPanel({ game, start, log, onPlay, onOpen }: ExplorerProps) {
  const t = useLanguage().archive;
  const chosen = useStore(chosenSources);
  // With no source the server takes the archive, unless that has no games of this kind.
  const question = { game, start, log, source: chosen[game] };
  const key = JSON.stringify(question);
  const { value, refusal } = useLastFetched(key, async () => ({
    key,
    ...(await request<Exploration>("/analysis/explore", question)),
  }));
  // The last answer stays on show until the next comes, but its moves are no longer legal.
  const isCurrent = value?.key === key;

  return (
    <section class="explorer" aria-label={t.explorer} aria-busy={!isCurrent && !refusal}>
      <div class="explorer-head">
        <Choice
          label={t.source}
          values={SOURCES}
          value={question.source ?? value?.source ?? "archive"}
          labelOf={(source) => t.sources[source]}
          onChange={(source) => chosenSources.set({ ...chosen, [game]: source })}
        />
        {value?.opening && (
          <p class="explorer-opening">
            {t.opening} <b lang="en">{value.opening}</b>
          </p>
        )}
      </div>
      <RefusalNote refusal={refusal} />
      {value?.moves.length === 0 && <EmptyNote found={value} moveCount={log.length} />}
      {value && value.moves.length > 0 && (
        <>
          <MoveTable moves={value.moves} onPlay={(action) => isCurrent && onPlay(action)} />
          <ExampleList game={game} examples={value.examples} onOpen={onOpen} />
        </>
      )}
    </section>
  );
}

function EmptyNote({ found, moveCount }: { found: Exploration; moveCount: number }) {
  const t = useLanguage().archive;
  const reason = moveCount >= found.depth ? t.tooDeep(found.depth) : t.neverPlayed;
  return <p class="explorer-note">{found.source_games === 0 ? t.noGames[found.source] : reason}</p>;
}
