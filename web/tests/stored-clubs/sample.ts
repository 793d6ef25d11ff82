import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Table } from "../../src/api/types";
import { ApiClient } from "../support/api-client";

export const SAMPLE_PASSWORD = "a sample password";

/** Part of the reply to a request of `ana`'s. The key `id=x` picks a list's item by its id. */
export interface Fact {
  path: string;
  body?: object;
  reply: object;
}

/** What a sample club said when it was made. */
export interface Testimony {
  /** The reply to each path, as the player `ana`. */
  replies: Record<string, unknown>;
  /** From schema 4 on. */
  facts?: Fact[];
  /** For each unfinished table, actions that could follow, and the view after them. */
  sequels: Record<string, { moves: object[]; view: unknown }>;
}

function logInAsAna(serverUrl: string): Promise<ApiClient> {
  return ApiClient.session(serverUrl, "/login", { nickname: "ana", password: SAMPLE_PASSWORD });
}

function partOf(whole: object, key: string): unknown {
  return Array.isArray(whole) && key.startsWith("id=")
    ? whole.find(({ id }) => `id=${id}` === key)
    : (whole as Record<string, unknown>)[key];
}

/** Like `deepEqual`, but a later version may have added fields. */
function assertStillHolds(actual: unknown, expected: unknown, where: string): void {
  if (typeof expected !== "object" || expected === null) {
    assert.equal(actual, expected, where);
    return;
  }
  assert(typeof actual === "object" && actual !== null, where);
  if (Array.isArray(expected)) assert.equal((actual as unknown[]).length, expected.length, where);
  for (const [key, value] of Object.entries(expected)) {
    assertStillHolds(partOf(actual, key), value, `${where} ${key}`);
  }
}

export async function assertFactsHold(ana: ApiClient, facts: Fact[]): Promise<void> {
  for (const { path, body, reply } of facts) {
    assertStillHolds(await ana.request(path, body), reply, path);
  }
}

/** A committed store, and its testimony. Neither may ever change. */
export class SampleClub {
  private constructor(
    readonly name: string,
    private readonly folder: string,
  ) {}

  static all(): SampleClub[] {
    const root = join(process.env.TABULEIRO_SOURCE ?? "", "web/tests/stored-clubs");
    const names = readdirSync(root).filter((name) => name.startsWith("schema-"));
    assert(names.length > 0, `no sample is in ${root}`);
    return names.map((name) => new SampleClub(name, join(root, name)));
  }

  /** A new data folder that holds a copy. */
  unpack(): string {
    const data = mkdtempSync(join(tmpdir(), "tabuleiro-test-"));
    cpSync(join(this.folder, "tabuleiro.db"), join(data, "tabuleiro.db"));
    return data;
  }

  /** Throws unless the server tells the same story, and its unfinished games go on alike. */
  async assertServedAt(serverUrl: string): Promise<void> {
    const text = readFileSync(join(this.folder, "testimony.json"), "utf8");
    const { replies, facts = [], sequels } = JSON.parse(text) as Testimony;
    const ana = await logInAsAna(serverUrl);
    for (const [path, reply] of Object.entries(replies)) {
      assertStillHolds(await ana.request(path), reply, path);
    }
    await assertFactsHold(ana, facts);
    for (const [id, { moves, view }] of Object.entries(sequels)) {
      for (const move of moves) await ana.request<Table>(`/tables/${id}/actions`, move);
      assertStillHolds((await ana.table(id)).view, view, `the sequel of ${id}`);
    }
  }
}
