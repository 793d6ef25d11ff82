// What seeks, listed tables and tournaments all say of the games that they lead to.
import { nullable, optional, text } from "../schema";
import { clock, opening, options, requestedClock, requestedOpening } from "./table";

export const gameTerms = { game: text(), options, clock: nullable(clock), opening };
export const requestedTerms = {
  game: text(),
  options: optional(options),
  clock: requestedClock,
  opening: requestedOpening,
};
