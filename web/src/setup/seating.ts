import { createTable } from "../api/tables";
import type { SeatRequest, TableRequest } from "../api/types";
import { navigate } from "../app/navigation";
import type { Starter } from "./preferences";

export type Mode = "online" | "screen" | "bots";

interface Plan {
  mode: Mode;
  seats: number;
  /** How many seats people take when playing with friends; bots take the rest. */
  people: number;
  level: number;
  starter: Starter;
  /** The visitor's name, then those of the others at the same screen. */
  names: string[];
}

type Seating = { seats: SeatRequest[]; names: string[] };

/** Who sits where, in turn order. */
export function seatingFor(plan: Plan): Seating {
  const seats = Array.from({ length: plan.seats }, (_, place) => occupant(plan, place));
  const names = seats.map((seat, place) => (seat === "me" ? (plan.names[place] ?? "").trim() : ""));
  const first = { me: 0, rival: 1, random: Math.floor(Math.random() * plan.seats) }[plan.starter];
  return startingFrom(first, { seats, names });
}

/** Creates the table and goes to it. */
export async function sitDown(request: TableRequest): Promise<void> {
  const table = await createTable(request);
  navigate(`/t/${table.id}`);
}

function occupant({ mode, people, level }: Plan, place: number): SeatRequest {
  if (place === 0) return "me";
  if (mode === "bots" || place >= people) return `bot:${level}`;
  return mode === "screen" ? "me" : "open";
}

function startingFrom(first: number, { seats, names }: Seating): Seating {
  const rotate = <T>(list: T[]) => [...list.slice(first), ...list.slice(0, first)];
  return { seats: rotate(seats), names: rotate(names) };
}
