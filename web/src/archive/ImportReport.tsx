import { useRefusalText } from "../api/refusals";
import type { ArchiveReport, Misreading } from "../api/types";
import { type Language, useLanguage } from "../i18n/language";
import type { FileOutcome, ImportState } from "./useImport";

const MOST_LISTED = 20;

/** How far an import has come, its totals, and each file that had something wrong. */
export function ImportReport({ state, largestMib }: { state: ImportState; largestMib: number }) {
  const t = useLanguage().archive;
  const { files, outcomes, isRunning } = state;
  const bytesOf = (some: File[]) => some.reduce((sum, { size }) => sum + size, 0);
  const total = (count: "added" | "known" | "skipped") =>
    outcomes.reduce((sum, { report }) => sum + (report && hasGames(report) ? report[count] : 0), 0);
  const reading = t.reading(files[outcomes.length]?.name ?? "", outcomes.length + 1, files.length);
  const totals = t.totals(total("added"), total("known"), total("skipped"));
  const faulty = outcomes.filter(({ report }) => !report || report.skipped || !hasGames(report));

  return (
    <div class="archive-report">
      {isRunning && (
        <label>
          {reading}
          {/* One file alone has no steps to show, so its bar only says that work goes on. */}
          <progress
            max={bytesOf(files)}
            value={files.length > 1 ? bytesOf(files.slice(0, outcomes.length)) : undefined}
          />
        </label>
      )}
      <p role="status" aria-busy={isRunning}>
        {files.length > 0 ? totals : t.onlyCompanions}
      </p>
      <ul class="admin-list">
        {faulty.map((outcome) => (
          <FaultyFile key={outcome.name} outcome={outcome} largestMib={largestMib} />
        ))}
      </ul>
    </div>
  );
}

function hasGames(report: ArchiveReport): boolean {
  return report.added + report.known > 0;
}

function flawInWords({ move, text, flaw }: Misreading, lang: Language): string {
  if (flaw === "no_game") return lang.exchange.noGame;
  if (flaw === "other_format") return lang.exchange.foreign[text] ?? lang.archive.noGameIn;
  const at = move === null ? "" : `${lang.archive.atMove(move)} `;
  return `${at}“${text}” ${lang.exchange.flaws[flaw]}`;
}

function FaultyFile({ outcome, largestMib }: { outcome: FileOutcome; largestMib: number }) {
  const lang = useLanguage();
  const t = lang.archive;
  const { name, report, refusal } = outcome;
  const refusalText = useRefusalText(refusal ?? null);

  function faults(): string[] {
    if (refusal?.code === "too_large") return [t.tooLarge(largestMib)];
    if (refusal?.code === "bad_notation") return [flawInWords(refusal.details as Misreading, lang)];
    if (refusal) return [refusalText];
    if (!report || !hasGames(report)) return [t.noGameIn];
    const listed = report.first_skipped
      .slice(0, MOST_LISTED)
      .map(({ number, line, error }) => `${t.place(number, line)} ${flawInWords(error, lang)}`);
    const more = report.skipped - listed.length;
    return more > 0 ? [...listed, t.moreSkipped(more)] : listed;
  }

  return (
    <li>
      <div>
        <b>{name}</b>
        {faults().map((fault) => (
          <p key={fault} class="admin-note">
            {fault}
          </p>
        ))}
      </div>
    </li>
  );
}
