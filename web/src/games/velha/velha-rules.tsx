import { sketch } from "../../grid/view";
import { Then } from "../../rules/diagram";
import { GridPanel } from "../../rules/GridPanel";
import { defineRuleBook } from "../../rules/rule-book";
import { look } from "./look";

export const book = defineRuleBook({
  words: (language) => language.rules.velha,
  pictures: {
    turns: (
      <>
        <GridPanel look={look} view={sketch(["...", ".0.", "..."], { last: 4 })} />
        <Then />
        <GridPanel look={look} view={sketch(["..1", ".0.", "..."], { last: 2 })} />
      </>
    ),
    win: (
      <>
        <GridPanel look={look} view={sketch(["1..", "000", "..1"], { lines: [[3, 4, 5]] })} />
        <GridPanel look={look} view={sketch(["0.1", ".01", "0.1"], { lines: [[2, 5, 8]] })} />
        <GridPanel look={look} view={sketch(["01.", ".0.", "1.0"], { lines: [[0, 4, 8]] })} />
      </>
    ),
    draw: <GridPanel look={look} view={sketch(["010", "011", "100"])} />,
  },
});
