import "../players/players.css";
import "./figures.css";
import type { ComponentChildren } from "preact";

/** A row of `Figure`s. */
export function Figures({ children }: { children: ComponentChildren }) {
  return <dl class="puzzle-figures">{children}</dl>;
}

export function Figure({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}
