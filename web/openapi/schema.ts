// Short ways to write JSON Schema.

export type Schema = Record<string, unknown>;

/** A field that may be absent. */
export class Optional {
  constructor(readonly schema: Schema) {}
}

export type Fields = Record<string, Schema | Optional>;

export const text = (description?: string): Schema => ({ type: "string", description });
export const integer = (description?: string): Schema => ({ type: "integer", description });
export const number = (description?: string): Schema => ({ type: "number", description });
export const flag = (description?: string): Schema => ({ type: "boolean", description });
export const nothing: Schema = { type: "null" };

export function exactly(value: string | number | boolean, description?: string): Schema {
  return { type: typeof value, const: value, description };
}

export function word(words: readonly string[], description?: string): Schema {
  return { type: "string", enum: words, description };
}

export function list(items: Schema, description?: string): Schema {
  return { type: "array", items, description };
}

export function tuple(length: number, items: Schema, description?: string): Schema {
  const prefixItems = Array(length).fill(items);
  return { ...list(items, description), prefixItems, minItems: length, maxItems: length };
}

export function map(values: Schema, description?: string): Schema {
  return { type: "object", additionalProperties: values, description };
}

export function either(choices: Schema[], description?: string): Schema {
  return { anyOf: choices, description };
}

export function nullable(schema: Schema, description?: string): Schema {
  return either([schema, nothing], description);
}

export function optional(schema: Schema): Optional {
  return new Optional(schema);
}

export function schemaOf(field: Schema | Optional): Schema {
  return field instanceof Optional ? field.schema : field;
}

/** A field of the same schema under each of `names`. */
export function each(names: readonly string[], field: Schema | Optional): Fields {
  return Object.fromEntries(names.map((name) => [name, field]));
}

/** It is left open to other fields, since later releases may add some. */
export function object(fields: Fields, description?: string): Schema {
  const entries = Object.entries(fields);
  return {
    type: "object",
    description,
    properties: Object.fromEntries(entries.map(([name, field]) => [name, schemaOf(field)])),
    required: entries.filter(([, field]) => !(field instanceof Optional)).map(([name]) => name),
  };
}

/** The document holds a named schema once, among its components, and the client gets it as a type. */
export function named(title: string, schema: Schema): Schema {
  return { title, ...schema };
}

export const instant = integer("Milliseconds since 1970");
