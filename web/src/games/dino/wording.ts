import type { Language } from "../../i18n/language";
import { seatNames } from "../../table/wording";
import type { Game, Step } from "../game";
import { type Scene, sceneOf } from "./timing";
import { columnOf, type DinoView, rowOf, type Surprise } from "./view";

/** Something that befell one dino. */
export interface Notice {
  seat: number;
  picture: Surprise | "egg" | "fort" | "bones";
  title: string;
  effect: string;
  points?: number;
  /** When it happens in its scene. */
  at: number;
}

/** With a true minus sign. */
export function figure(points: number): string {
  return String(points).replace("-", "−");
}

export function signed(points: number): string {
  return points < 0 ? figure(points) : `+${points}`;
}

/** Rows and columns count from 1 for people. */
export function cellName(view: DinoView, cell: number, t: Language["dinoBoard"]): string {
  return t.cell(rowOf(view, cell) + 1, columnOf(view, cell) + 1);
}

/** In the order in which they happen. */
export function noticesOf(scene: Scene, view: DinoView, t: Language["dinoBoard"]): Notice[] {
  const { seat, surprise, points, at } = scene;
  const notices: Notice[] = [];
  const tell = (picture: Notice["picture"], title: string, effect: string, more: Partial<Notice>) =>
    notices.push({ seat, picture, title, effect, at: at.landing, ...more });

  if (scene.action === "capture") tell("egg", t.captured, t.capturedEffect, { points, at: 0 });
  if (surprise) {
    const { name, effect } = t.surprises[surprise];
    tell(surprise, name, effect, { points, at: at.arrival });
  }
  if (scene.spent_star) tell("star", t.starSpent, t.starSpentEffect, {});
  if (scene.burned) tell("bones", t.deaths.lava, t.deathEffect, {});
  if (view.dinos[seat]?.home) tell("fort", t.gotHome, t.gotHomeEffect, {});
  for (const trapped of scene.trapped) {
    tell("bones", t.deaths.trapped, t.deathEffect, { seat: trapped, at: at.trap });
  }
  return notices;
}

/** The whole turn in words, for the live region. */
export function narration(game: Game, step: Step<DinoView>, language: Language): string {
  const scene = sceneOf(step);
  if (!scene) return "";
  const t = language.dinoBoard;
  const { view } = step.table;
  const names = seatNames(game, step.table, language);
  const actor = names[scene.seat] ?? "";
  const lines: string[] = [];

  if (scene.action === "wait") lines.push(t.waited(actor));
  if (scene.to !== scene.from) lines.push(t.stepped(actor, cellName(view, scene.to, t)));
  for (const { seat, title, effect, points } of noticesOf(scene, view, t)) {
    const score = points === undefined ? "" : `, ${t.points(signed(points))}`;
    lines.push(`${names[seat]}: ${title}${score} — ${effect}`);
  }
  const lava = scene.eruptions.map(({ cell }) => cellName(view, cell, t));
  if (lava.length > 0) lines.push(t.erupted(lava.join("; ")));
  return lines.join(" ");
}
