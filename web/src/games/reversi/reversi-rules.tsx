import { sketch } from "../../grid/view";
import { Arrow, type Frame, Ring, Then } from "../../rules/diagram";
import { GridPanel } from "../../rules/GridPanel";
import { defineRuleBook } from "../../rules/rule-book";
import { look } from "./cover";

const SIZE = 8;

/** A board with these discs at its top left, and no others. */
function corner(...rows: string[]) {
  return sketch(Array.from({ length: SIZE }, (_, row) => (rows[row] ?? "").padEnd(SIZE, ".")));
}

const STRIP: Frame = [0, 0, 4, 3];
const SQUARE: Frame = [0, 0, 4, 4];
const EDGE: Frame = [-0.38, -0.38, 3.38, 2.38];
const END = sketch([
  "00000001",
  "00001011",
  "00010101",
  "00101001",
  "01001011",
  "00110101",
  "00011101",
  "00111111",
]);
const discsOf = (seat: number) => END.cells.filter((cell) => cell === seat).length;

export const book = defineRuleBook({
  words: (language) => language.rules.reversi,
  pictures: {
    start: (
      <GridPanel
        look={look}
        view={corner("", "", "", "...10", "...01")}
        frame={[1, 1.5, 6, 5]}
        playable={[19, 26, 37, 44]}
      />
    ),
    trap: (
      <>
        <GridPanel look={look} view={corner("", "0110")} frame={STRIP}>
          <Ring spot={[3, 1]} />
        </GridPanel>
        <Then />
        <GridPanel look={look} view={corner("", "0000")} frame={STRIP} />
      </>
    ),
    directions: (
      <>
        <GridPanel look={look} view={corner("0110", "11", "0.1", "...0")} frame={SQUARE}>
          <Ring spot={[0, 0]} />
          <Arrow from={[0, 0]} to={[2.6, 0]} />
          <Arrow from={[0, 0]} to={[0, 1.6]} />
          <Arrow from={[0, 0]} to={[2.7, 2.7]} />
        </GridPanel>
        <Then />
        <GridPanel look={look} view={corner("0000", "00", "0.0", "...0")} frame={SQUARE} />
      </>
    ),
    mustFlip: (
      <>
        <GridPanel look={look} view={corner("", ".010")} frame={STRIP} isRight={true}>
          <Ring spot={[3, 1]} />
        </GridPanel>
        <GridPanel look={look} view={corner("", ".01", "..0")} frame={STRIP} isRight={false}>
          <Ring spot={[2, 2]} />
        </GridPanel>
      </>
    ),
    pass: (
      <>
        <GridPanel look={look} view={corner("10")} frame={EDGE} />
        <Then />
        <GridPanel look={look} view={corner("111")} frame={EDGE}>
          <Ring spot={[2, 0]} />
        </GridPanel>
      </>
    ),
    end: <GridPanel look={look} view={END} caption={`${discsOf(0)} × ${discsOf(1)}`} />,
  },
});
