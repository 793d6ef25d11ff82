import { useLanguage } from "../i18n/language";
import { deleteMove, promote, type Study } from "./study";
import { ToolButton } from "./ToolButton";
import { useStudyKeys } from "./useStudyKeys";

/** What can be done to the tree at the move on the board. */
export function TreeButtons({ study, onChange }: { study: Study; onChange(study: Study): void }) {
  const t = useLanguage().study;
  const edits = [
    { icon: "undo", label: t.undoDelete, key: "u", result: study.beforeDeletion },
    { icon: "up", label: t.promote, key: "p", result: promote(study) },
    { icon: "trash", label: t.deleteMove, key: "Delete", result: deleteMove(study) },
  ] as const;
  useStudyKeys((key) => edits.find((edit) => edit.key === key)?.result, onChange);

  return (
    <div class="study-edits">
      {edits.map(
        ({ icon, label, key, result }) =>
          result && (
            <ToolButton
              key={key}
              icon={icon}
              label={label}
              title={`${label} (${key})`}
              aria-keyshortcuts={key}
              onClick={() => onChange(result)}
            />
          ),
      )}
    </div>
  );
}
