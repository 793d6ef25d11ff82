import "./clock-label.css";
import type { Clock } from "../api/types";
import { useLanguage } from "../i18n/language";
import { Icon } from "../ui/Icon";
import { clockDescription, clockLabel } from "./wording";

/** A time control in short, spelt out in its tooltip. */
export function ClockLabel({ clock }: { clock: Clock | null }) {
  const lang = useLanguage();
  return (
    <span class="clock-label" title={clockDescription(clock, lang)}>
      <Icon name="clock" />
      {clockLabel(clock, lang)}
    </span>
  );
}
