import { Part } from "../../parts/part";
import type { Cover } from "../game";
import { Portrait } from "./art/dinos";
import { Picture } from "./art/Picture";

export const cover: Cover = {
  id: "dino",
  order: 4,
  strings: (language) => language.dino,
  Picture,
  SideIcon: Portrait,
  rulesets: { "dino-expedition": { map: "expedition" } },
  hasDaily: true,
  part: new Part("dino", () => import("./index")),
};
