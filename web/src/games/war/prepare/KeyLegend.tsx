import { useLanguage } from "../../../i18n/language";
import { DIRECTIONS, KEYS } from "../controls/keys";
import type { Side } from "../view";

const COMMANDS = ["buy", "place", "sell", "card", "ready"] as const;
const WITH_LEGENDS = [...COMMANDS, "reroll", "merge"] as const;
const CAPS: Record<string, string> = {
  arrowup: "↑",
  arrowleft: "←",
  arrowdown: "↓",
  arrowright: "→",
  enter: "Enter",
};

export function KeyLegend({ side, isLegends }: { side: Side; isLegends: boolean }) {
  const t = useLanguage().warBoard;
  const keys = KEYS[side];
  const capOf = (key: string) => (key === " " ? t.spaceKey : (CAPS[key] ?? key.toUpperCase()));
  const rows: [label: string, keys: string[]][] = [
    [t.commands.move, DIRECTIONS.map((direction) => keys[direction])],
    [t.commands.confirm, [keys.confirm]],
    ...(isLegends ? WITH_LEGENDS : COMMANDS).map((command): [string, string[]] => [
      t.commands[command],
      [keys[command]],
    ]),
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
