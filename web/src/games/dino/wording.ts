import type { Language } from "../../i18n/language";
import { seatNames } from "../../table/wording";
import type { Game, Step } from "../game";
import { type Scene, sceneOf } from "./timing";
import { columnOf, cracksOf, type DinoView, rowOf, type Surprise } from "./view";

/** Something that befell one dino. */
export interface Notice {
  seat: number;
  picture: Surprise | "egg" | "fort" | "bones" | "flame" | "bang";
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

function cellNames(view: DinoView, cells: number[], t: Language["dinoBoard"]): string {
  return cells.map((cell) => cellName(view, cell, t)).join("; ");
}

/** Where everything is on an expedition's island, for those who cannot see it. */
export function surveyOf(view: DinoView, { dinoBoard, expedition: t }: Language): string[] {
  const cracks = cracksOf(view);
  const flows = [...new Set(cracks.map(({ round }) => round))].map((round): [string, number[]] => [
    t.lavaIn(round - view.round + 1),
    cracks.filter((crack) => crack.round === round).map(({ cell }) => cell),
  ]);
  const places: [string, number[]][] = [
    ...flows,
    [t.places.lava, view.trails.flatMap((trail) => trail.slice(1))],
    [t.places.obstacles, [...view.trails.flatMap((trail) => trail.slice(0, 1)), ...view.craters]],
    [t.places.boxes, view.boxes],
    [t.places.fruit, view.expedition?.fruit ?? []],
  ];
  return places
    .filter(([, cells]) => cells.length > 0)
    .map(([name, cells]) => `${name}: ${cellNames(view, cells, dinoBoard)}.`);
}

/** In the order in which they happen. */
export function noticesOf(
  scene: Scene,
  view: DinoView,
  names: string[],
  language: Language,
): Notice[] {
  const { dinoBoard: t, expedition: more } = language;
  const { seat, surprise, points, at } = scene;
  const notices: Notice[] = [];
  const tell = (picture: Notice["picture"], title: string, effect: string, more: Partial<Notice>) =>
    notices.push({ seat, picture, title, effect, at: at.landing, ...more });

  if (scene.action === "capture") {
    tell("egg", t.captured, t.capturedEffect, {
      points: view.expedition ? undefined : points,
      at: 0,
    });
  }
  if (surprise) {
    const { name, effect } = t.surprises[surprise];
    tell(surprise, name, view.expedition ? (more.surprises[surprise] ?? effect) : effect, {
      points,
      at: at.arrival,
    });
  }
  if (scene.spent_star) tell("star", t.starSpent, t.starSpentEffect, {});
  if (scene.burned) tell("bones", t.deaths.lava, t.deathEffect, {});
  if (scene.scorched) tell("flame", more.burnt, more.steppedIn, { points });
  if (scene.bump) {
    tell("bang", more.bump, more.bumped(names[scene.bump.seat] ?? ""), { points, at: at.impact });
  }
  if (view.dinos[seat]?.home) {
    if (view.expedition) tell("fort", t.gotHome, more.gotHomeEffect, { points });
    else tell("fort", t.gotHome, t.gotHomeEffect, {});
  }
  for (const caught of scene.caught ?? []) {
    const when = { seat: caught.seat, at: at.lava };
    const loss = -(view.expedition?.points.burn ?? 0);
    if (caught.spent_star) tell("star", t.starSpent, t.starSpentEffect, when);
    else tell("flame", more.burnt, more.caught, { ...when, points: loss });
  }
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
  if (scene.ate_fruit) lines.push(language.expedition.ate(actor, t.points(signed(scene.points))));
  for (const { seat, title, effect, points } of noticesOf(scene, view, names, language)) {
    const score = points === undefined ? "" : `, ${t.points(signed(points))}`;
    lines.push(`${names[seat]}: ${title}${score} — ${effect}`);
  }
  const lava = scene.eruptions.map(({ cell }) => cell);
  if (lava.length > 0) lines.push(t.erupted(cellNames(view, lava, t)));
  if (scene.newCracks.length > 0) {
    lines.push(language.expedition.cracked(cellNames(view, scene.newCracks, t)));
  }
  return lines.join(" ");
}
