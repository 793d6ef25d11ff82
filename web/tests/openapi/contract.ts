import assert from "node:assert/strict";
import Ajv2020 from "ajv/dist/2020.js";

interface DescribedOperation {
  parameters: { name: string; in: string }[];
  requestBody?: { content: object };
  responses: Record<string, { content?: Record<string, object> }>;
}

interface ApiDocument {
  paths: Record<string, Record<string, DescribedOperation>>;
}

/** Forbids the fields that the description leaves room for, so that none goes undescribed. */
function closeObjects(_name: string, value: { type?: unknown; properties?: object } | null) {
  return value?.type === "object" && value.properties
    ? { ...value, additionalProperties: false }
    : value;
}

/** One operation of the description. Each check throws if what it is given does not fit. */
export class Clause {
  readonly route: string;
  /** The statuses that passed a check. */
  readonly seen = new Set<number>();

  constructor(
    private readonly validator: Ajv2020,
    readonly method: string,
    readonly path: string,
    private readonly operation: DescribedOperation,
  ) {
    this.route = `${method} ${path}`;
  }

  matches(method: string, path: string): boolean {
    const wanted = this.path.split("/");
    const given = path.split("/");
    const fits = (segment: string, at: number) => segment.startsWith("{") || segment === given[at];
    return method === this.method && wanted.length === given.length && wanted.every(fits);
  }

  checkRequest(query: URLSearchParams, body: unknown): void {
    for (const name of query.keys()) {
      const isDescribed = this.operation.parameters.some(
        (each) => each.name === name && each.in === "query",
      );
      assert(isDescribed, `${this.route}: the parameter ${name} is not described`);
    }
    if (body instanceof Blob) {
      const types = Object.keys(this.operation.requestBody?.content ?? {});
      assert(
        types.some((type) => type !== "application/json"),
        `${this.route}: takes no file`,
      );
    } else if (this.operation.requestBody) {
      this.validate(["requestBody", "content", "application/json", "schema"], body);
    } else {
      assert.deepEqual(body ?? {}, {}, `${this.route}: no body is described`);
    }
  }

  checkReply(status: number, type: string, body: unknown): void {
    const isDescribed = this.operation.responses[status]?.content?.[type];
    assert(
      isDescribed,
      `${this.route}: no ${status} in ${type} is described: ${JSON.stringify(body)}`,
    );
    this.validate(["responses", `${status}`, "content", type, "schema"], body);
    this.seen.add(status);
  }

  checkMessage(from: "server" | "client", message: unknown): void {
    this.validate(["responses", "101", `x-${from}-messages`], message);
    this.seen.add(101);
  }

  private validate(steps: string[], value: unknown): void {
    const pointer = ["paths", this.path, this.method.toLowerCase(), ...steps]
      .map((step) => encodeURIComponent(step.replaceAll("/", "~1")))
      .join("/");
    if (this.validator.validate(`api#/${pointer}`, value)) return;
    const faults = this.validator.errors?.map(
      ({ instancePath, message, params }) => `${instancePath} ${message} ${JSON.stringify(params)}`,
    );
    assert.fail(`${this.route}: ${faults?.join("; ")} in ${JSON.stringify(value).slice(0, 2000)}`);
  }
}

/** The description, read strictly. */
export class Contract {
  readonly clauses: Clause[];

  constructor(text: string) {
    const document: ApiDocument = JSON.parse(text, closeObjects);
    const validator = new Ajv2020({ strict: true });
    validator.addVocabulary(Object.keys(document));
    validator.addSchema(document, "api");
    this.clauses = Object.entries(document.paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(
        ([method, operation]) => new Clause(validator, method.toUpperCase(), path, operation),
      ),
    );
  }

  clauseFor(method: string, path: string): Clause {
    const clause = this.clauses.find((each) => each.matches(method, path));
    assert(clause, `${method} ${path} is not described`);
    return clause;
  }
}
