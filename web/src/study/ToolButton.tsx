import type { ButtonHTMLAttributes } from "preact";
import { Icon, type IconName } from "../ui/Icon";

type ToolButtonProps = { icon: IconName; label: string } & ButtonHTMLAttributes<HTMLButtonElement>;

/** A button whose label a cramped row may hide. */
export function ToolButton({ icon, label, ...attributes }: ToolButtonProps) {
  return (
    <button type="button" class="button" title={label} {...attributes}>
      <Icon name={icon} />
      <span class="action-label">{label}</span>
    </button>
  );
}
