import type { ListRow } from "../api/types";
import { type Language, useLanguage } from "../i18n/language";

function noteOn(row: ListRow, t: Language["classes"]): string {
  if (row.fate === "member") return t.member;
  if (row.problem) {
    const problems: Record<string, string> = t.problems;
    return problems[row.problem.code] ?? t.problems.other;
  }
  const notes = [
    row.nickname_made && t.nicknameMade[row.nickname_made],
    row.namesake && t.namesake(row.namesake),
  ];
  return notes.filter(Boolean).join(" ");
}

/** Each row of a list, with what will become of it. Those that need a look come first. */
export function ListPreview({ rows }: { rows: ListRow[] }) {
  const t = useLanguage().classes;
  const count = (fate: ListRow["fate"]) => rows.filter((row) => row.fate === fate).length;
  const urgency = ({ fate, namesake }: ListRow) =>
    namesake ? 1 : { refused: 0, create: 2, member: 3 }[fate];
  const counts = [
    t.toCreate(count("create")),
    count("member") > 0 && t.alreadyIn(count("member")),
    count("refused") > 0 && t.leftOut(count("refused")),
  ];
  return (
    <div class="field">
      <strong role="status">{counts.filter(Boolean).join(" · ")}</strong>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it */}
      <ul class="list-preview" aria-label={t.preview} tabIndex={0}>
        {[...rows]
          .sort((one, other) => urgency(one) - urgency(other))
          .map((row) => (
            <li key={row.line} data-fate={row.fate} data-namesake={Boolean(row.namesake)}>
              <span title={t.line(row.line)}>{row.line}</span>
              <bdi>{row.name || "–"}</bdi>
              <b>{row.nickname}</b>
              <small>{noteOn(row, t)}</small>
            </li>
          ))}
      </ul>
    </div>
  );
}
