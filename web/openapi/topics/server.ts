import type { Topic } from "../operation";
import { exactly, flag, integer, list, map, named, object, text } from "../schema";

export const server: Topic = {
  name: "Server",
  description: "What this server offers",
  operations: [
    {
      route: "GET /healthz",
      id: "checkHealth",
      summary: "Tell whether the server is serving",
      token: "ignored",
      reply: object({ status: exactly("ok") }),
    },
    {
      route: "GET /api/v1",
      id: "listRoutes",
      summary: "List the routes that this server has",
      token: "ignored",
      reply: object({
        openapi: text("The path of this description"),
        routes: list(text(), 'Each such as "GET /api/v1/tables/{id}"'),
      }),
    },
    {
      route: "GET /api/v1/games",
      id: "listGames",
      summary: "List the games",
      token: "ignored",
      reply: object({
        games: list(
          named(
            "GameInfo",
            object({
              id: text(),
              seats: integer(),
              options: map(list(text()), "Each option's values, the default first"),
              random_opening: flag("Its tables can start from a random, even opening"),
            }),
          ),
        ),
      }),
    },
  ],
};
