// For each route of the server, what the others try with it and what they must be told.
import { OLGA, OLGAS_BOT, type Role, type TableName } from "./scene";

/** "ok", a refusal's code, or null for a role that has the right and so does not try. */
export type Verdicts = Partial<Record<Role, string | null>> & { others: string };

/**
 * What `role` must be told. Unless `verdicts` names them, the banned player fares as nobody does
 * (or as an unknown token, where that is refused), and the admin as the stranger. Under /admin, the
 * admin has the right. Name them there for a route that only reads, to search its reply for secrets.
 */
export function verdictFor(role: Role, route: string, verdicts: Verdicts): string | null {
  const named = verdicts[role];
  if (named !== undefined) return named;
  if (role === "banned") return verdictFor("nobody", route, verdicts);
  if (role !== "admin") return verdicts.others;
  return route.includes("/admin/") ? null : verdictFor("stranger", route, verdicts);
}

export interface Attempt {
  /** The names, in the scene, of what stands for the route's `{id}`; or else the text itself. */
  parameters?: Record<string, string>;
  query?: string;
  /** On a WebSocket, a message to send. */
  body?: object;
  verdicts: Verdicts;
}

const OPEN: Verdicts = { others: "ok" };
const withToken = (others: string): Verdicts => ({ nobody: "unauthorized", others });
const PLAYERS_ONLY: Verdicts = { opponent: "ok", others: "no_spectators" };
const SIGNED_UP = { nobody: "unauthorized", spectator: "players_only", bot: "people_only" };

const PUBLIC: Attempt[] = [{ verdicts: OPEN }];
const OWN: Attempt[] = [{ query: `user=1&nickname=${OLGA.nickname}`, verdicts: withToken("ok") }];
const POSING = { name: OLGA.nickname, nickname: OLGA.nickname, user: 1 };
const MOVE = { seat: 0, n: 0, action: "4" };

function at(
  id: TableName | "bots" | "tournament" | "seek" | "challenge",
  verdicts: Verdicts,
  body?: object,
): Attempt {
  return { parameters: { id, step: "0", number: "1" }, verdicts, body };
}

function onTheLadder(verdicts: Verdicts): Attempt[] {
  return [{ parameters: { game: "velha" }, verdicts }];
}

function inHerSeat(body: object): Attempt[] {
  const tables: TableName[] = ["public", "private", "war", "dino", "invited", "over"];
  return tables.map((table) => at(table, withToken("not_your_seat"), { seat: 0, ...body }));
}

const LOOKS = [
  ...(["public", "over", "invited", "war", "dino"] as const).map((table) => at(table, OPEN)),
  at("private", PLAYERS_ONLY),
  at("privateOver", PLAYERS_ONLY),
];

const REPLAYS = [
  at("over", OPEN),
  at("privateOver", PLAYERS_ONLY),
  at("war", { others: "not_over" }),
  at("dino", { others: "not_over" }),
];

const HER_PROFILE: Attempt[] = [OLGA.nickname, OLGAS_BOT].map((nickname) => ({
  parameters: { nickname },
  verdicts: OPEN,
}));

const HER_BOT: Attempt[] = [OLGAS_BOT, OLGA.nickname].map((nickname) => ({
  parameters: { nickname },
  verdicts: { ...SIGNED_UP, others: "not_found" },
}));

/** Naming her and knowing her password must not turn a route for oneself on her. */
const AS_HER: Attempt[] = [
  {
    body: { ...OLGA, new_password: "taken over" },
    verdicts: { ...SIGNED_UP, others: "wrong_password" },
  },
];

const CHALLENGERS: Verdicts = { ...withToken("ok"), spectator: "players_only" };
const HER_CHALLENGE = [at("challenge", withToken("not_found"))];
const BLOCKING: Attempt[] = [
  { parameters: { nickname: "ivo" }, body: POSING, verdicts: CHALLENGERS },
];

const ANALYSIS: Attempt[] = [{ body: { game: "velha", log: ["4"], text: "4" }, verdicts: OPEN }];
const LESSON_STEP: Attempt = { parameters: { id: "velha", step: "first" }, verdicts: OPEN };
const TOURNAMENT = [at("tournament", OPEN)];
const HOSTING = [at("tournament", withToken("not_host"), { level: 1, entrant: 0 })];
const FALSE_INVITE = { invite: "guess", nickname: OLGA.nickname, password: "taken over" };

const ADMINS_ONLY = withToken("not_admin");
const ADMINS_READ = { ...ADMINS_ONLY, admin: "ok" };

/** The routes with which an admin deals with one person. */
function managing(path: string, parameters: Record<string, string>): Record<string, Attempt[]> {
  const changes = ["rename", "ban", "unban", "remove"].map((action) => [
    `POST /api/v1/admin/${path}/${action}`,
    [{ parameters, body: { name: "Outra" }, verdicts: ADMINS_ONLY }],
  ]);
  return {
    [`GET /api/v1/admin/${path}`]: [{ parameters, verdicts: ADMINS_READ }],
    ...Object.fromEntries(changes),
  };
}

const ON_A_CLASS: Attempt[] = [
  { parameters: { id: "0", nickname: OLGA.nickname }, verdicts: ADMINS_ONLY },
];

export const ATTEMPTS: Record<string, Attempt[]> = {
  "GET /healthz": PUBLIC,
  "GET /metrics": [{ verdicts: { others: "unauthorized" } }],
  "GET /velha.xsd": PUBLIC,
  "GET /api/v1": PUBLIC,
  "GET /api/v1/games": PUBLIC,
  "GET /api/v1/me/climb": PUBLIC,
  "GET /api/v1/me/preferences": PUBLIC,
  "POST /api/v1/me/preferences/{game}": [
    {
      parameters: { game: "dino" },
      body: { ...POSING, options: { map: "expedition" } },
      verdicts: withToken("ok"),
    },
  ],
  "GET /api/v1/velha/xml-tables": PUBLIC,

  "GET /api/v1/club": PUBLIC,
  "POST /api/v1/admin/club": [{ body: { access: "members" }, verdicts: ADMINS_ONLY }],
  "GET /api/v1/admin/actions": [{ verdicts: ADMINS_READ }],
  "POST /api/v1/admin/players/{nickname}/admin": [
    { parameters: { nickname: OLGA.nickname }, body: {}, verdicts: ADMINS_ONLY },
  ],
  "POST /api/v1/setup/check": [{ body: { token: "" }, verdicts: { others: "bad_setup_link" } }],
  "POST /api/v1/setup": [
    { body: { token: "" }, verdicts: { ...SIGNED_UP, others: "bad_setup_link" } },
  ],

  "GET /api/v1/admin/people": [{ verdicts: ADMINS_READ }],
  "POST /api/v1/admin/players": [{ body: { name: "Intrusa" }, verdicts: ADMINS_ONLY }],
  "POST /api/v1/admin/players/{nickname}/invite": [
    { parameters: { nickname: OLGA.nickname }, body: {}, verdicts: ADMINS_ONLY },
  ],
  ...managing("players/{nickname}", { nickname: OLGA.nickname }),
  ...managing("guests/{id}", { id: "guest" }),

  "POST /api/v1/login/card": [{ body: { code: "", ...POSING }, verdicts: { others: "bad_card" } }],
  "GET /api/v1/admin/classes": ON_A_CLASS,
  "POST /api/v1/admin/classes": ON_A_CLASS,
  "POST /api/v1/admin/classes/preview": ON_A_CLASS,
  "POST /api/v1/admin/classes/import": ON_A_CLASS,
  "GET /api/v1/admin/classes/{id}": ON_A_CLASS,
  "GET /api/v1/admin/classes/{id}/progress.csv": ON_A_CLASS,
  "POST /api/v1/admin/classes/{id}/rename": ON_A_CLASS,
  "POST /api/v1/admin/classes/{id}/delete": ON_A_CLASS,
  "POST /api/v1/admin/classes/{id}/members": ON_A_CLASS,
  "POST /api/v1/admin/classes/{id}/members/{nickname}/remove": ON_A_CLASS,
  "POST /api/v1/admin/classes/{id}/cards": ON_A_CLASS,
  "POST /api/v1/admin/classes/{id}/members/{nickname}/card": ON_A_CLASS,

  "POST /api/v1/guests": [{ body: POSING, verdicts: OPEN }],
  "POST /api/v1/players": [
    {
      body: { nickname: OLGA.nickname, password: "taken over" },
      verdicts: {
        nobody: "nickname_taken",
        spectator: "nickname_taken",
        bot: "people_only",
        others: "already_registered",
      },
    },
  ],
  "POST /api/v1/login": [
    { body: { ...OLGA, password: "a guess" }, verdicts: { others: "wrong_password" } },
    { body: { ...OLGA, nickname: OLGAS_BOT }, verdicts: { others: "wrong_password" } },
    { body: { nickname: OLGAS_BOT, password: "" }, verdicts: { others: "wrong_password" } },
  ],
  "POST /api/v1/claim/check": [{ body: FALSE_INVITE, verdicts: { others: "bad_invite" } }],
  "POST /api/v1/claim": [
    { body: FALSE_INVITE, verdicts: { bot: "people_only", others: "bad_invite" } },
  ],
  "GET /api/v1/me": PUBLIC,
  "POST /api/v1/me/password": AS_HER,
  "POST /api/v1/me/delete": AS_HER,
  "GET /api/v1/me/bots": [{ verdicts: { ...SIGNED_UP, others: "ok" } }],
  "POST /api/v1/me/bots": [
    { body: { nickname: OLGAS_BOT }, verdicts: { ...SIGNED_UP, others: "nickname_taken" } },
  ],
  "POST /api/v1/me/bots/{nickname}/token": HER_BOT,
  "POST /api/v1/me/bots/{nickname}/revoke": HER_BOT,
  "POST /api/v1/me/bots/{nickname}/delete": HER_BOT,
  "GET /api/v1/players": PUBLIC,
  "GET /api/v1/players/{nickname}": HER_PROFILE,
  "GET /api/v1/players/{nickname}/games": HER_PROFILE,

  "POST /api/v1/tables": [
    { body: { ...POSING, game: "velha", seats: ["me", "me"] }, verdicts: withToken("ok") },
    { body: { game: "velha", seats: ["me", OLGA.nickname] }, verdicts: withToken("bad_request") },
  ],
  "GET /api/v1/tables/{id}": [
    ...LOOKS,
    ...LOOKS.map((look) => ({ ...look, query: "after=0&wait=0&seat=0" })),
  ],
  "GET /api/v1/tables/{id}/live": [
    ...LOOKS.map((look) => ({ ...look, query: "chat=true" })),
    at("public", withToken("not_your_seat"), { type: "action", ...MOVE }),
    at("war", withToken("not_your_seat"), { type: "action", ...MOVE, action: "ready" }),
  ],
  "GET /api/v1/tables/{id}/invite": LOOKS,
  "POST /api/v1/tables/{id}/join": [
    at("invited", withToken("bad_invite"), {}),
    at("invited", withToken("bad_invite"), { invite: "0".repeat(20) }),
    at("public", { ...withToken("table_full"), opponent: "ok" }, POSING),
    at("private", { ...withToken("table_full"), opponent: "ok" }, POSING),
  ],
  "POST /api/v1/tables/{id}/actions": [...inHerSeat(MOVE), ...inHerSeat({ n: 0, action: "buy 0" })],
  "GET /api/v1/tables/{id}/presence": [at("over", OPEN), at("privateOver", PLAYERS_ONLY)],
  "POST /api/v1/tables/{id}/claim": [
    at("public", { ...withToken("not_your_seat"), opponent: "not_allowed" }, { seat: 0 }),
  ],
  "POST /api/v1/tables/{id}/resign": inHerSeat({}),
  "POST /api/v1/tables/{id}/stop": (["public", "bots"] as const).map((table) =>
    at(table, withToken("not_host")),
  ),
  "POST /api/v1/tables/{id}/offer": ["draw", "takeback", "rematch"].flatMap((kind) =>
    inHerSeat({ kind, n: 0 }),
  ),
  "POST /api/v1/tables/{id}/accept": inHerSeat({ kind: "draw" }),
  "POST /api/v1/tables/{id}/decline": inHerSeat({ kind: "draw" }),
  "POST /api/v1/tables/{id}/hint": [
    at("public", withToken("not_your_seat"), { seat: 0 }),
    at("private", { ...withToken("no_spectators"), opponent: "not_your_seat" }, { seat: 0 }),
    at("war", withToken("no_engine"), { seat: 0 }),
  ],
  "GET /api/v1/tables/{id}/ratings": LOOKS,
  "GET /api/v1/tables/{id}/chat": LOOKS,
  "POST /api/v1/tables/{id}/chat": [
    at("private", { ...withToken("no_spectators"), opponent: null }, { text: "psiu" }),
    at("over", { ...withToken("chat_closed"), opponent: null }, { text: "psiu" }),
  ],
  "POST /api/v1/tables/{id}/chat/switch": [
    at("public", withToken("not_host"), { on: false }),
    at("private", withToken("not_host"), { on: false }),
  ],
  "POST /api/v1/reports": [
    { body: { player: OLGA.nickname }, verdicts: { ...withToken("ok"), bot: "people_only" } },
  ],
  "GET /api/v1/admin/reports": [{ verdicts: ADMINS_READ }],
  "POST /api/v1/admin/reports/{id}/dismiss": [{ parameters: { id: "1" }, verdicts: ADMINS_ONLY }],
  "POST /api/v1/admin/tables/{id}/chat/{number}/hide": [at("public", ADMINS_ONLY)],
  "GET /api/v1/admin/games": [{ verdicts: ADMINS_READ }],
  "POST /api/v1/admin/tables/{id}/stop": [at("public", ADMINS_ONLY)],
  "POST /api/v1/admin/tournaments/{id}/stop": [at("tournament", ADMINS_ONLY)],
  "GET /api/v1/tables/{id}/steps/{step}": [...REPLAYS, at("private", PLAYERS_ONLY)],
  "GET /api/v1/tables/{id}/record": [
    ...REPLAYS,
    at("public", { others: "not_over" }),
    at("private", { opponent: "not_over", others: "no_spectators" }),
  ],
  "POST /api/v1/records": [
    {
      body: {
        ...{ format: "tabuleiro-record", version: 1, rules_version: 1, chance_version: 1 },
        ...{ game: "velha", options: {}, seed: "0".repeat(64), rated: true },
        seats: [0, 1].map(() => ({ kind: "person", ...POSING })),
        entries: [{ seat: 0, event: "resignation" }],
        ending: "resignation",
        winners: [1],
      },
      verdicts: withToken("ok"),
    },
  ],

  "POST /api/v1/game-files/read": [{ body: { moves: "f5" }, verdicts: OPEN }],
  "GET /api/v1/me/records": [{ verdicts: withToken("ok") }],

  "POST /api/v1/analysis/read": ANALYSIS,
  "POST /api/v1/analysis/line": ANALYSIS,
  "POST /api/v1/analysis/export": ANALYSIS,
  "POST /api/v1/analysis/scores": ANALYSIS,
  "POST /api/v1/analysis/review": ANALYSIS,
  "POST /api/v1/analysis/best-line": ANALYSIS,
  "POST /api/v1/analysis/retry": ANALYSIS,
  "POST /api/v1/analysis/arrange": [
    { body: { game: "velha", cells: [0, ...Array(8).fill(null)], mover: 1 }, verdicts: OPEN },
  ],

  "GET /api/v1/lobby": PUBLIC,
  "GET /api/v1/lobby/live": PUBLIC,
  "GET /api/v1/me/games": OWN,
  "GET /api/v1/me/games/live": [...OWN, { query: "challenges=true", verdicts: withToken("ok") }],
  "POST /api/v1/seeks": [{ body: { ...POSING, game: "velha" }, verdicts: withToken("ok") }],
  "POST /api/v1/seeks/{id}/wait": [at("seek", withToken("not_found"))],
  "POST /api/v1/seeks/{id}/cancel": [at("seek", withToken("not_found"))],

  "POST /api/v1/challenges": [
    { body: { ...POSING, from: OLGA.nickname, to: "ivo", game: "velha" }, verdicts: CHALLENGERS },
  ],
  "POST /api/v1/challenges/{id}/accept": HER_CHALLENGE,
  "POST /api/v1/challenges/{id}/decline": HER_CHALLENGE,
  "POST /api/v1/challenges/{id}/cancel": HER_CHALLENGE,
  "GET /api/v1/me/challenges": OWN,
  "GET /api/v1/me/challenges/settings": [{ verdicts: CHALLENGERS }],
  "POST /api/v1/me/challenges/settings": [
    { body: { ...POSING, open: false }, verdicts: CHALLENGERS },
  ],
  "POST /api/v1/players/{nickname}/block": BLOCKING,
  "POST /api/v1/players/{nickname}/unblock": BLOCKING,

  "GET /api/v1/tournaments": PUBLIC,
  "POST /api/v1/tournaments": [
    { body: { ...POSING, game: "velha", format: "swiss" }, verdicts: withToken("ok") },
  ],
  "GET /api/v1/tournaments/{id}": TOURNAMENT,
  "GET /api/v1/tournaments/{id}/live": TOURNAMENT,
  "GET /api/v1/tournaments/{id}/invite": TOURNAMENT,
  "GET /api/v1/tournaments/{id}/standings.csv": TOURNAMENT,
  "GET /api/v1/tournaments/{id}/games.csv": TOURNAMENT,
  "GET /api/v1/tournaments/{id}/rounds/{number}": [at("tournament", { others: "not_found" })],
  "POST /api/v1/tournaments/{id}/join": [
    at("tournament", { ...withToken("ok"), stranger: null, spectator: null, bot: null }, POSING),
  ],
  "POST /api/v1/tournaments/{id}/withdraw": [
    at("tournament", { ...withToken("ok"), opponent: null }, { ...POSING, entrant: 0 }),
  ],
  "POST /api/v1/tournaments/{id}/bots": HOSTING,
  "POST /api/v1/tournaments/{id}/remove": HOSTING,
  "POST /api/v1/tournaments/{id}/invite": HOSTING,
  "POST /api/v1/tournaments/{id}/start": HOSTING,
  "POST /api/v1/tournaments/{id}/end": HOSTING,

  // Lessons.
  "GET /api/v1/lessons": [{ query: `user=1&nickname=${OLGA.nickname}`, verdicts: OPEN }],
  "GET /api/v1/lessons/{id}/steps/{step}": [LESSON_STEP],
  "POST /api/v1/lessons/{id}/steps/{step}/tries": [
    { ...LESSON_STEP, body: { ...POSING, actions: ["4"] } },
  ],
  "GET /api/v1/lessons/{id}/steps/{step}/solution": [LESSON_STEP],

  // The ladder.
  "GET /api/v1/ladder/{game}": onTheLadder(OPEN),
  "GET /api/v1/ladder/{game}/live": onTheLadder(OPEN),
  "GET /api/v1/ladder/{game}/standings.csv": onTheLadder(OPEN),
  "POST /api/v1/ladder/{game}/enter": onTheLadder({ ...withToken("bots_only"), bot: null }),
  "POST /api/v1/ladder/{game}/leave": onTheLadder({ ...withToken("bots_only"), bot: "ok" }),
  "POST /api/v1/admin/ladder": [{ body: { paused: true }, verdicts: ADMINS_ONLY }],
  "POST /api/v1/admin/ladder/{game}/reset": onTheLadder(ADMINS_ONLY),

  // Puzzles.
  "GET /api/v1/puzzles": PUBLIC,
  "GET /api/v1/puzzles/daily": PUBLIC,
  "GET /api/v1/puzzles/next": [{ query: "game=velha", verdicts: OPEN }],
  "GET /api/v1/puzzles/{id}": [{ parameters: { id: "0" }, verdicts: { others: "not_found" } }],
  "POST /api/v1/puzzles/{id}/moves": [
    { parameters: { id: "daily" }, body: { ...POSING, moves: [] }, verdicts: withToken("ok") },
  ],
  "POST /api/v1/puzzles/{id}/solution": [
    { parameters: { id: "daily" }, body: POSING, verdicts: withToken("ok") },
  ],
  "GET /api/v1/players/{nickname}/puzzles": HER_PROFILE,

  // Daily challenges.
  "GET /api/v1/daily/{game}": [{ parameters: { game: "war" }, verdicts: OPEN }],
  "POST /api/v1/daily/{game}/{day}/tries": [
    {
      parameters: { game: "war", day: "1" },
      body: { ...POSING, actions: [] },
      verdicts: withToken("day_over"),
    },
  ],

  // The archive.
  "POST /api/v1/analysis/explore": [{ body: { game: "velha", source: "club" }, verdicts: OPEN }],
  "GET /api/v1/admin/archive": [{ verdicts: ADMINS_READ }],
  "POST /api/v1/admin/archive/import": [{ query: "game=velha", body: {}, verdicts: ADMINS_ONLY }],
  "POST /api/v1/admin/archive/empty": [{ body: { game: "velha" }, verdicts: ADMINS_ONLY }],

  // Last, because it ends the callers' own sessions.
  "POST /api/v1/logout": [{ body: POSING, verdicts: { bot: "people_only", others: "ok" } }],
};
