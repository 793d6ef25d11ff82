// A new route needs an operation in web/openapi/topics, and a call in one of the tours.
import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { Validator } from "@seriousme/openapi-schema-validator";
import { signUp, tourAccounts, tourBotsAndPlayers } from "./openapi/account-tours";
import { tourArchive } from "./openapi/archive-tour";
import { Caller } from "./openapi/caller";
import { tourChallenges } from "./openapi/challenge-tour";
import { tourClasses } from "./openapi/class-tours";
import { tourAnalysis, tourLobby, tourTournament } from "./openapi/club-tours";
import { Contract } from "./openapi/contract";
import { tourDaily } from "./openapi/daily-tour";
import { tourLadder } from "./openapi/ladder-tour";
import { tourLessons } from "./openapi/lesson-tour";
import { tourModeration } from "./openapi/moderation-tour";
import { tourOffice } from "./openapi/office-tour";
import { tourPeople } from "./openapi/people-tour";
import { tourPuzzles } from "./openapi/puzzle-tour";
import { tourGames, tourTable, tourXmlTables } from "./openapi/table-tours";
import { Server } from "./support/server";

const NOT_JSON = ["GET /velha.xsd", "GET /metrics"];

const TOURS = [
  tourOffice,
  tourAccounts,
  tourBotsAndPlayers,
  tourGames,
  tourTable,
  tourXmlTables,
  tourLobby,
  tourChallenges,
  tourTournament,
  tourAnalysis,
  tourArchive,
  tourLessons,
  tourDaily,
  tourPuzzles,
  tourLadder,
  tourPeople,
  tourModeration,
  tourClasses,
];

describe("the OpenAPI description", { timeout: 120_000 }, () => {
  let server: Server;
  let description: string;
  let contract: Contract;
  let anyone: Caller;

  before(async () => {
    server = await Server.start([], { onTerminal: true });
    description = await (await fetch(`${server.url}/openapi.json`)).text();
    contract = new Contract(description);
    anyone = new Caller(contract, server.url);
  });
  after(() => server.dispose());

  it("is valid OpenAPI 3.1, with a name of its own for each operation", async () => {
    const validator = new Validator();
    assert.deepEqual(await validator.validate(JSON.parse(description)), { valid: true });
    assert.equal(validator.version, "3.1");
    assert.equal(new Set(description.match(/"operationId":"\w+"/g)).size, contract.clauses.length);
  });

  it("describes the routes that the router has, and no others", async () => {
    const { routes } = await anyone.get("");
    assert.deepEqual(
      contract.clauses.map(({ route }) => route).sort(),
      routes.filter((route: string) => !NOT_JSON.includes(route)).sort(),
    );
  });

  for (const tour of TOURS) it(`fits every reply of ${tour.name}`, () => tour(anyone, server));

  it("fits what every operation answers to callers who bring nothing it needs", async () => {
    const owner = await signUp(anyone, "dona");
    const callers = [
      anyone,
      anyone.withToken("unknown"),
      anyone.withHeader("Origin", "http://another.test"),
      anyone.withHeader("Padding", "x".repeat(17 * 1024)),
      await owner.become("/me/bots", { nickname: "intruso" }),
    ];
    for (const { method, path } of contract.clauses) {
      const target = path.replaceAll(/\{\w+\}/g, "0");
      const body = method === "POST" ? {} : undefined;
      const guest = await anyone.become("/guests");
      await Promise.all([...callers, guest].map((caller) => caller.send(method, target, body)));
    }
  });

  it("has by now met a success and a refusal of every operation", () => {
    const lacking = (isWanted: (status: number) => boolean) =>
      contract.clauses.filter(({ seen }) => ![...seen].some(isWanted)).map(({ route }) => route);
    assert.deepEqual(
      lacking((status) => status < 400),
      [],
    );
    assert.deepEqual(
      lacking((status) => status >= 400),
      [],
    );
  });

  it("does not fit a wrong reply", async () => {
    const guest = await anyone.become("/guests");
    const table = await guest.post("/tables", { game: "lig4", seats: ["me", "open"] });
    const clause = contract.clauseFor("POST", "/api/v1/tables");
    const check = (status: number, body: object) => () =>
      clause.checkReply(status, "application/json", body);
    const { revision: _, ...lacking } = table;

    check(200, table)();
    assert.throws(check(200, lacking), /required property 'revision'/);
    assert.throws(check(200, { ...table, revision: "0" }), /revision must be integer/);
    assert.throws(check(200, { ...table, status: "paused" }), /allowed values/);
    assert.throws(check(200, { ...table, view: { ...table.view, secret: 1 } }), /"secret"/);
    assert.throws(check(418, { error: { code: "table_full", message: "" } }), /no 418/);
    assert.throws(check(400, { error: { code: "bad_password", message: "" } }), /allowed values/);
  });
});
