import assert from "node:assert/strict";
import { eventually } from "../support/eventually";
import { Line } from "./line";

/** The environment in which a server lets `AS_OPERATOR` read its metrics. */
export const METRICS_ON = { TABULEIRO_METRICS_TOKEN: "operator-token" };
export const AS_OPERATOR = { headers: { Authorization: "Bearer operator-token" } };

/** The samples of a page of metrics, each under its name and labels as they are written. */
export function samplesOf(page: string): Map<string, number> {
  const lines = page.split("\n").filter((line) => line && !line.startsWith("#"));
  return new Map(
    lines.map((line) => {
      const space = line.lastIndexOf(" ");
      return [line.slice(0, space), Number(line.slice(space + 1))];
    }),
  );
}

/** Reads a server's metrics on one connection, which goes on working when no more can be made. */
export class Gauges extends Line {
  async read(sample: string): Promise<number> {
    const { status, body } = await this.ask("/metrics", AS_OPERATOR);
    assert.equal(status, 200, body);
    const value = samplesOf(body).get(sample);
    assert(value !== undefined, `there is no sample ${sample}`);
    return value;
  }

  async reach(sample: string, value: number): Promise<void> {
    // The server may be closing this very connection for having been idle.
    const hasValue = async () => (await this.read(sample).catch(() => undefined)) === value;
    await eventually(`${sample} to be ${value}`, hasValue);
  }
}
