import { Part } from "../../parts/part";
import type { Cover } from "../game";
import { Crest } from "./art/Crest";
import { Picture } from "./art/Picture";

export const cover: Cover = {
  id: "war",
  order: 5,
  strings: (language) => language.war,
  Picture,
  SideIcon: Crest,
  rulesets: { "war-legends": { figures: "legends" } },
  hasDaily: true,
  part: new Part("war", () => import("./index")),
};
