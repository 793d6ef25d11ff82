import { recode, request } from "../../api/http";
import type { InvitedPerson, Person, PersonPage } from "../../api/types";

export const PEOPLE_KINDS = ["all", "players", "guests", "bots", "admins", "banned"] as const;

export interface PeopleQuery {
  search: string;
  kind: (typeof PEOPLE_KINDS)[number];
  page: number;
}

const GUEST = "guest-";

/** What stands for a person in the page's address and in the log: a nickname, or `guest-ID`. */
export function keyOf(person: Person): string {
  return person.nickname ?? `${GUEST}${person.guest_id}`;
}

function pathOf(key: string): string {
  return key.startsWith(GUEST)
    ? `/admin/guests/${encodeURIComponent(key.slice(GUEST.length))}`
    : `/admin/players/${encodeURIComponent(key)}`;
}

/** The roster's rule for names is stricter than a seat's, which the plain code explains. */
const asPlayerName = recode({ bad_name: "bad_player_name" });

export function searchPeople({ search, kind, page }: PeopleQuery): Promise<PersonPage> {
  return request(`/admin/people?${new URLSearchParams({ search, kind, page: String(page) })}`);
}

export async function fetchPerson(key: string): Promise<Person> {
  const found = request<{ person: Person }>(pathOf(key));
  return (await found.catch(recode({ not_found: "no_such_person" }))).person;
}

export function addPlayer(name: string, nickname: string): Promise<InvitedPerson> {
  const body = nickname ? { name, nickname } : { name };
  return request<InvitedPerson>("/admin/players", body).catch(asPlayerName);
}

function post<Reply>(person: Person, action: string, body: object = {}): Promise<Reply> {
  const reply = request<Reply>(`${pathOf(keyOf(person))}/${action}`, body);
  return reply.catch(recode({ not_found: "no_such_person", not_allowed: "owner_banned" }));
}

export function makePasswordLink(person: Person): Promise<InvitedPerson> {
  return post(person, "invite");
}

export async function rename(person: Person, nickname: string, name: string): Promise<Person> {
  const reply =
    person.kind === "guest"
      ? post<{ person: Person }>(person, "rename", { name })
      : post<{ person: Person }>(person, "rename", { nickname, name }).catch(asPlayerName);
  return (await reply).person;
}

export async function actOn(person: Person, action: "ban" | "unban" | "remove"): Promise<Person> {
  return (await post<{ person: Person }>(person, action)).person;
}

export async function setAdmin(person: Person, admin: boolean): Promise<Person> {
  await post(person, "admin", { admin });
  return { ...person, admin };
}
