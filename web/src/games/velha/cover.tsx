import { GridPicture } from "../../grid/GridPicture";
import { sketch } from "../../grid/view";
import { Part } from "../../parts/part";
import type { Cover } from "../game";
import { SideIcon } from "./art";
import { look } from "./look";
import { XmlTables } from "./XmlTables";

const sample = sketch(["1.0", ".01", "0.."], { lines: [[6, 4, 2]] });

export const cover: Cover = {
  id: "velha",
  order: 1,
  strings: (language) => language.velha,
  Picture: () => (
    <GridPicture look={look} view={sample} tilt={-6} backdrop="#d9603f" ornament="#e57a55" />
  ),
  SideIcon,
  look,
  HomeExtra: XmlTables,
  part: new Part("velha", () => import("./index")),
};
