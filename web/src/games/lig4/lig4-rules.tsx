import { sketch } from "../../grid/view";
import { Arrow, Then } from "../../rules/diagram";
import { GridPanel } from "../../rules/GridPanel";
import { defineRuleBook } from "../../rules/rule-book";
import { look } from "./cover";

const SKY = Array<string>(4).fill(".......");
const ACROSS = sketch(["....", "....", "111.", "0000"], { lines: [[12, 13, 14, 15]] });
const UPRIGHT = sketch([".1..", ".1..", ".10.", "0100"], { lines: [[1, 5, 9, 13]] });
const DIAGONAL = sketch(["...0", "..01", ".011", "0110"], { lines: [[12, 9, 6, 3]] });
const FULL = sketch(["0011001", "1100110", "0011001", "1100110", "0011001", "1100110"]);

export const book = defineRuleBook({
  words: (language) => language.rules.lig4,
  pictures: {
    drop: (
      <>
        <GridPanel look={look} view={sketch([...SKY, ".......", "..01..."])}>
          <Arrow from={[3, -0.5]} to={[3, 4]} />
        </GridPanel>
        <Then />
        <GridPanel look={look} view={sketch([...SKY, "...0...", "..01..."], { last: 31 })} />
      </>
    ),
    win: [ACROSS, UPRIGHT, DIAGONAL].map((view) => (
      <GridPanel key={view.lines.join()} look={look} view={view} />
    )),
    draw: <GridPanel look={look} view={FULL} />,
  },
});
