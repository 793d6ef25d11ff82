import { Store } from "../state/store";

export const API_ROOT = "/api/v1";
const TIMEOUT_MS = 10_000;

/** A failed request: the server's refusal code, or `offline` when no usable reply came. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message = code,
    /** The server's whole `error` object, which for some codes has more fields. */
    readonly details: Record<string, unknown> = {},
  ) {
    super(message);
  }

  /** Whether sending the same request again may succeed. */
  get isTemporary(): boolean {
    return ["offline", "unavailable", "too_many_requests"].includes(this.code);
  }

  static from(error: unknown): Refusal {
    return error instanceof Refusal ? error : new Refusal("unexpected", String(error));
  }
}

/** Set to the code of each refusal that the server sends, by HTTP or on a socket. */
export const refusalHeard = new Store("");

/** For `catch`: gives a code that many routes share the meaning that it has at one of them. */
export function recode(codes: Record<string, string>): (refusal: Refusal) => never {
  return ({ code, message, details }) => {
    throw new Refusal(codes[code] ?? code, message, details);
  };
}

/** GETs `path`, or POSTs `body`: as JSON, or a `Blob` as it is. Rejects only with a `Refusal`. */
export async function request<Reply>(
  path: string,
  body?: object,
  timeoutMs = TIMEOUT_MS,
): Promise<Reply> {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), timeoutMs);
  const init: RequestInit = { cache: "no-store", signal: patience.signal };
  if (body) {
    init.method = "POST";
    const isFile = body instanceof Blob;
    init.headers = { "Content-Type": isFile ? "text/csv" : "application/json" };
    init.body = isFile ? body : JSON.stringify(body);
  }
  try {
    const response = await fetch(API_ROOT + path, init);
    const reply = await response.json();
    if (response.ok) return reply;
    refusalHeard.set(reply.error.code);
    throw new Refusal(reply.error.code, reply.error.message, reply.error);
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal("offline", String(error));
  } finally {
    clearTimeout(timer);
  }
}
