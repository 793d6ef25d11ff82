import "./moderation.css";
import { useState } from "preact/hooks";
import { ensureIdentity, me } from "../api/identity";
import { useLanguage } from "../i18n/language";
import { useStore } from "../state/store";
import { Icon } from "../ui/Icon";
import { ReportDialog } from "./ReportDialog";

/** For a profile; nothing on the visitor's own. */
export function ReportPlayerButton({ nickname }: { nickname: string }) {
  const t = useLanguage().moderation;
  const [isOpen, setOpen] = useState(false);
  if (useStore(me)?.nickname === nickname) return null;
  return (
    <div class="report-player">
      <button type="button" class="button quiet" onClick={() => setOpen(true)}>
        <Icon name="flag" />
        {t.reportNickname}
      </button>
      {isOpen && (
        <ReportDialog
          about={{ player: nickname }}
          text={nickname}
          identify={ensureIdentity}
          onClose={() => setOpen(false)}
        />
      )}
    </div>
  );
}
