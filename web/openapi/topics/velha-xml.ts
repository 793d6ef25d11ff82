import type { Topic } from "../operation";
import { list, named, nullable, object, text, word } from "../schema";
import { occupantKind, outcome, status } from "./table";
import { gridView } from "./views";

const xmlTable = named(
  "XmlTable",
  object({
    id: text(),
    status,
    seats: list(object({ kind: occupantKind, name: text(), mark: word(["X", "O"]) })),
    view: gridView,
    outcome: nullable(outcome),
  }),
);

export const velhaXml: Topic = {
  name: "Velha XML",
  description: "The tables of clients that speak Jogo da Velha's XML protocol",
  operations: [
    {
      route: "GET /api/v1/velha/xml-tables",
      id: "listXmlTables",
      summary: "List the 12 newest unfinished tables, then the 12 last finished",
      token: "ignored",
      reply: object({ tables: list(xmlTable) }),
    },
  ],
};
