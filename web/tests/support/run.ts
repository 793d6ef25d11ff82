import { spawnSync } from "node:child_process";

/** Runs the real program to its end. */
export function tabuleiro(...words: string[]) {
  return spawnSync(process.env.TABULEIRO ?? "", words, { encoding: "utf8", timeout: 120_000 });
}
