import { useState } from "preact/hooks";
import { wantsNotifications } from "../challenges/news";
import { useLanguage } from "../i18n/language";
import { useStore } from "../state/store";
import { Checkbox } from "../ui/Checkbox";

/** Null where there is nothing to ask for: over plain http, on iOS, and on Android, which needs a worker. */
function readPermission(): NotificationPermission | null {
  if (!isSecureContext || !("Notification" in window)) return null;
  return /Android/.test(navigator.userAgent) ? null : window.Notification.permission;
}

/** The only place that asks the browser for leave to notify, and only when it is ticked. */
export function NotificationSwitch() {
  const t = useLanguage().challenges;
  const isWanted = useStore(wantsNotifications);
  const [permission, setPermission] = useState(readPermission);
  if (!permission) return null;
  if (permission === "denied") return <p class="field-label">{t.notificationsDenied}</p>;

  async function turn(on: boolean) {
    wantsNotifications.set(on);
    if (!on) return;
    // The box is ticked while the browser asks. Closing its question counts as a refusal.
    setPermission("granted");
    if ((await window.Notification.requestPermission()) !== "granted") {
      wantsNotifications.set(false);
      setPermission("denied");
    }
  }

  return (
    <Checkbox label={t.notifyMe} checked={isWanted && permission === "granted"} onChange={turn} />
  );
}
