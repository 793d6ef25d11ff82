import { useLanguage } from "../../../i18n/language";
import { DIRECTIONS, KEYS } from "../controls/keys";
import type { Side } from "../view";

const COMMANDS = ["buy", "place", "sell", "card", "ready"] as const;
const CAPS: Record<string, string> = {
  arrowup: "↑",
  arrowleft: "←",
  arrowdown: "↓",
  arrowright: "→",
  enter: "Enter",
};

export function KeyLegend({ side }: { side: Side }) {
  const t = useLanguage().warBoard;
  const keys = KEYS[side];
  const capOf = (key: string) => (key === " " ? t.spaceKey : (CAPS[key] ?? key.toUpperCase()));
  const rows: [label: string, keys: string[]][] = [
    [t.commands.move, DIRECTIONS.map((direction) => keys[direction])],
    [t.commands.confirm, [keys.confirm]],
    ...COMMANDS.map((command): [string, string[]] => [t.commands[command], [keys[command]]]),
  ];
  return (
    <ul class="war-keys" aria-label={t.keysOf(side)}>
      {rows.map(([label, caps]) => (
        <li key={label}>
          {caps.map((key) => (
            <kbd key={key}>{capOf(key)}</kbd>
          ))}
          <span>{label}</span>
        </li>
      ))}
    </ul>
  );
}
