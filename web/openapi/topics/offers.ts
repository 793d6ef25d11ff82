import type { Operation, Topic } from "../operation";
import { integer, object, optional } from "../schema";
import { offerKind, seat, table, UNSEEN } from "./table";

function answer(verb: string, id: string, summary: string): Operation {
  return {
    route: `POST /api/v1/tables/{id}/${verb}`,
    id,
    summary,
    token: "needed",
    body: object({
      seat,
      kind: offerKind,
      n: optional(integer("For offering a takeback, the seat's `n`")),
    }),
    reply: table,
    refusals: [...UNSEEN, "not_your_seat", "not_allowed", "no_offer", "wrong_number"],
  };
}

export const offers: Topic = {
  name: "Offers",
  description: "Draws, takebacks and rematches. Each request is safe to repeat",
  operations: [
    answer("offer", "offer", "Make an offer, or accept one of the same kind"),
    answer("accept", "acceptOffer", "Accept an offer"),
    answer("decline", "declineOffer", "Decline an offer, or withdraw one's own"),
  ],
};
