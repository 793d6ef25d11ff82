// The tree of variations, without a page.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import * as tree from "../src/study/tree";

/** A letter an action, and a word a line. */
const linesOf = (text: string) => text.split(" ").map((word) => ({ log: [...word] }));
const textOf = (lines: { log: string[] }[] | null) =>
  lines?.map(({ log }) => log.join("")).join(" ") ?? null;

describe("the tree of variations", () => {
  it("extends a line at its end, but never a fixed main line", () => {
    const add = (known: string, word: string, isFixed: boolean) =>
      textOf(tree.withLine(linesOf(known), { log: [...word] }, isFixed));
    assert.equal(add("ab ax", "abc", false), "abc ax");
    assert.equal(add("ab ax", "abc", true), "ab ax abc");
    assert.equal(add("ab ax", "axy", true), "ab axy");
    assert.equal(add("ab axy", "ax", false), "ab axy");
  });

  it("promotes a branch one fork at a time, with all that hangs from it", () => {
    const promote = (known: string, path: string, isFixed = false) =>
      textOf(tree.promoted(linesOf(known), [...path], isFixed));
    assert.equal(promote("abc axy axz", "axz"), "abc axz axy");
    assert.equal(promote("abc axz axy", "axz"), "axz axy abc");
    assert.equal(promote("abc axy", "abc"), null);
    assert.equal(promote("abc axy", "axy", true), null);
    assert.equal(promote("abc axy aq", "aq", true), "abc aq axy");
    assert.equal(promote("abc axy abd", "abd", true), null);
  });

  it("deletes a move with what follows it, and keeps the way to it", () => {
    const prune = (known: string, path: string) =>
      textOf(tree.pruned(linesOf(known), [...path], { log: [...path.slice(0, -1)] }));
    assert.equal(prune("abc axy axz", "ax"), "abc");
    assert.equal(prune("abc axy", "axy"), "abc ax");
    assert.equal(prune("abc q abd", "abc"), "abd q");
    assert.equal(prune("abc abd", "a"), "");
  });

  it("writes only what each line adds to the one before it", () => {
    const logs = linesOf("abc axy axz q").map(({ log }) => log);
    const written = tree.writeVariations(logs);
    assert.deepEqual(written, ["1-x.y", "2-z", "0-q"]);
    assert.deepEqual(tree.readVariations([..."abc"], written), logs.slice(1));
  });
});
