import { personal } from "../state/personal";
import { oneOf, remembered } from "../state/remembered";

export const TOP_LEVEL = 10;
export const STARTERS = ["me", "rival", "random"] as const;
export type Starter = (typeof STARTERS)[number];

const LEVELS = Array.from({ length: TOP_LEVEL + 1 }, (_, level) => level);

export const playerName = personal("name", "", (saved) => typeof saved === "string");
export const botLevel = remembered("level", 3, oneOf(LEVELS));
export const starter = remembered<Starter>("starter", "me", oneOf(STARTERS));
