// The build turns this into /openapi.json. The client's types are generated from that, and
// tests/openapi.test.ts holds it against the server.
import { describeOperation, type Topic } from "./operation";
import type { Schema } from "./schema";
import { accounts } from "./topics/accounts";
import { analysis } from "./topics/analysis";
import { archive } from "./topics/archive";
import { botAccounts } from "./topics/bot-accounts";
import { challenges } from "./topics/challenges";
import { chat } from "./topics/chat";
import { classes } from "./topics/classes";
import { daily } from "./topics/daily";
import { ladder } from "./topics/ladder";
import { lessons } from "./topics/lessons";
import { lobby } from "./topics/lobby";
import { moderation } from "./topics/moderation";
import { offers } from "./topics/offers";
import { office } from "./topics/office";
import { people } from "./topics/people";
import { players } from "./topics/players";
import { presence } from "./topics/presence";
import { puzzles } from "./topics/puzzles";
import { replays } from "./topics/replays";
import { server } from "./topics/server";
import { tables } from "./topics/tables";
import { tournaments } from "./topics/tournaments";
import { velhaXml } from "./topics/velha-xml";

const TOPICS: Topic[] = [
  server,
  accounts,
  botAccounts,
  players,
  tables,
  offers,
  presence,
  chat,
  moderation,
  replays,
  lobby,
  challenges,
  tournaments,
  ladder,
  analysis,
  archive,
  lessons,
  daily,
  puzzles,
  velhaXml,
  office,
  people,
  classes,
];

const INTRODUCTION =
  "Bodies are JSON in UTF-8. Later releases may add routes, fields, codes and kinds of message, " +
  "so ignore those that you do not know. A refusal changes nothing. After a 503 or a lost " +
  "connection, send the same request again. A members' club refuses strangers and guests " +
  "with `members_only`, except where they log in.";

function describePaths() {
  const paths: Record<string, Record<string, unknown>> = {};
  for (const topic of TOPICS) {
    for (const operation of topic.operations) {
      const [method = "", path = ""] = operation.route.split(" ");
      paths[path] = { ...paths[path], [method.toLowerCase()]: describeOperation(operation, topic) };
    }
  }
  return paths;
}

/** A copy of `value` in which each named schema is a reference into `schemas`, which it fills. */
function withReferences(value: unknown, schemas: Record<string, Schema>): unknown {
  if (Array.isArray(value)) return value.map((item) => withReferences(item, schemas));
  if (typeof value !== "object" || value === null) return value;
  const copy = Object.fromEntries(
    Object.entries(value).map(([name, field]) => [name, withReferences(field, schemas)]),
  );
  const { title } = copy;
  if (typeof title !== "string") return copy;
  if (JSON.stringify(schemas[title] ?? copy) !== JSON.stringify(copy)) {
    throw new Error(`two different schemas are named ${title}`);
  }
  schemas[title] = copy;
  return { $ref: `#/components/schemas/${title}` };
}

export function describeApi(): object {
  const schemas: Record<string, Schema> = {};
  return {
    openapi: "3.1.0",
    info: {
      title: "Tabuleiro",
      version: "1",
      description: INTRODUCTION,
      license: { name: "MIT", identifier: "MIT" },
    },
    tags: TOPICS.map(({ name, description }) => ({ name, description })),
    paths: withReferences(describePaths(), schemas),
    components: {
      schemas,
      securitySchemes: {
        bearer: { type: "http", scheme: "bearer", description: "For programs" },
        cookie: {
          type: "apiKey",
          in: "cookie",
          name: "tabuleiro_token",
          description:
            "For browsers. The server sets it as `tabuleiro_CLUB_PORT`, and reads either name",
        },
      },
    },
  };
}
