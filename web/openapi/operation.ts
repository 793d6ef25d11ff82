import { byStatus, type Code, EVERY_CODE, refusal } from "./refusals";
import {
  either,
  exactly,
  type Fields,
  named,
  Optional,
  object,
  type Schema,
  schemaOf,
  text,
} from "./schema";

/** What a WebSocket carries besides heartbeats and a last error. */
interface Socket {
  fromServer: Schema[];
  fromClient?: Schema[];
}

export interface Operation {
  /** Such as "GET /api/v1/tables/{id}". */
  route: string;
  /** Client generators name their functions after it, so it never changes. */
  id: string;
  summary: string;
  description?: string;
  /** Whether it needs a token, reads one if given, or ignores it. */
  token: "needed" | "optional" | "ignored";
  query?: Fields;
  body?: Schema;
  /** For a body that is not JSON. */
  bodyType?: string;
  reply?: Schema;
  /** For a reply that is not JSON. */
  replyType?: string;
  /** Stands in for `reply` on a route that is a WebSocket. */
  socket?: Socket;
  /** Those that follow from the route and from `token` are added by themselves. */
  refusals?: Code[];
  /** The other form of a refusal that may tell more than its code and message. */
  detailed?: { [code in Code]?: Schema };
}

export interface Topic {
  name: string;
  description: string;
  operations: Operation[];
}

const TOKEN_SCHEMES = [{ bearer: [] }, { cookie: [] }];
const SECURITY = { needed: TOKEN_SCHEMES, optional: [...TOKEN_SCHEMES, {}], ignored: [] };

export const anyRefusal = named("Refusal", refusal(EVERY_CODE));

const SHARED_MESSAGES = [
  named("HeartbeatMessage", object({ type: exactly("heartbeat") }, "Sent every 3 seconds")),
  named(
    "ErrorMessage",
    object({ type: exactly("error"), error: anyRefusal }, "The socket then closes"),
  ),
];

function content(schema: Schema, type = "application/json") {
  return { [type]: { schema } };
}

function parametersOf({ route, query = {} }: Operation) {
  const inPath = [...route.matchAll(/\{(\w+)\}/g)].map(([, name]) => ({
    name,
    in: "path",
    required: true,
    schema: text(),
  }));
  const inQuery = Object.entries(query).map(([name, field]) => ({
    name,
    in: "query",
    required: !(field instanceof Optional),
    schema: schemaOf(field),
  }));
  return [...inPath, ...inQuery];
}

function successOf({ reply, replyType, socket }: Operation) {
  if (!socket) return { 200: { description: "Done", content: reply && content(reply, replyType) } };
  return {
    101: {
      description: "The connection becomes a WebSocket, whose messages are JSON",
      "x-server-messages": either([...socket.fromServer, ...SHARED_MESSAGES]),
      "x-client-messages": socket.fromClient && either(socket.fromClient),
    },
  };
}

function refusalsOf({ route, token, socket, refusals = [], detailed = {} }: Operation) {
  const codes: Code[] = [
    ...refusals,
    "bad_request",
    "bad_host",
    "too_large",
    "too_many_requests",
    "unavailable",
  ];
  if (route.startsWith("POST") || socket) codes.push("bad_origin");
  if (token !== "ignored") codes.push("unauthorized");
  if (route.includes(" /api/v1/")) codes.push("members_only");
  if (route.includes(" /api/v1/admin/")) codes.push("not_admin");
  return Object.fromEntries(
    byStatus(codes).map(([status, found]) => {
      const others = found.flatMap((code): Schema[] => (detailed[code] ? [detailed[code]] : []));
      const error = others.length > 0 ? either([refusal(found), ...others]) : refusal(found);
      const body = object({ error });
      return [status, { description: found.join(", "), content: content(body) }];
    }),
  );
}

/** An OpenAPI Operation Object. */
export function describeOperation(operation: Operation, topic: Topic) {
  return {
    operationId: operation.id,
    tags: [topic.name],
    summary: operation.summary,
    description: operation.description,
    security: SECURITY[operation.token],
    parameters: parametersOf(operation),
    requestBody: operation.body && {
      required: true,
      content: content(operation.body, operation.bodyType),
    },
    responses: { ...successOf(operation), ...refusalsOf(operation) },
  };
}
