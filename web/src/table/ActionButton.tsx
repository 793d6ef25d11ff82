import { Icon, type IconName } from "../ui/Icon";

interface ActionButtonProps {
  icon: IconName;
  label: string;
  primary?: boolean;
  /** An idle button does nothing, but keeps its place and the keyboard's focus. */
  idle?: boolean;
  onClick(event: MouseEvent): void;
}

export function ActionButton({ icon, label, primary, idle, onClick }: ActionButtonProps) {
  return (
    <button
      type="button"
      class={primary ? "button primary" : "button"}
      aria-disabled={idle}
      onClick={idle ? undefined : onClick}
    >
      <Icon name={icon} />
      <span class="action-label">{label}</span>
    </button>
  );
}
