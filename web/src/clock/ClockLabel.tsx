import "./clock.css";
import type { Clock } from "../api/types";
import { language } from "../i18n/language";
import { useStore } from "../state/store";
import { Icon } from "../ui/Icon";
import { clockDescription, clockLabel } from "./wording";

/** A time control in short, spelt out in its tooltip. */
export function ClockLabel({ clock }: { clock: Clock | null }) {
  const lang = useStore(language);
  return (
    <span class="clock-label" title={clockDescription(clock, lang)}>
      <Icon name="clock" />
      {clockLabel(clock, lang)}
    </span>
  );
}
