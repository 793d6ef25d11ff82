import "./people.css";
import type { Person } from "../../api/types";
import { type Language, useLanguage } from "../../i18n/language";
import { Avatar } from "../../players/Avatar";

/** What others see the person as. */
export function shownName(person: Person, t: Language["people"]): string {
  return person.nickname ?? person.alias ?? (person.name || t.guestNumber(person.guest_id ?? 0));
}

/** Who someone is, and what sets them apart. */
export function PersonLine({ person }: { person: Person }) {
  const t = useLanguage().people;
  const name = shownName(person, t);
  const number = person.guest_id === undefined ? "" : t.guestNumber(person.guest_id);
  const details = [person.name, number, person.owner && t.botOf(person.owner)];
  return (
    <span class="person-line">
      <Avatar nickname={name} />
      <span class="person-names">
        <strong>
          <bdi>{name}</bdi>
        </strong>{" "}
        <small>{details.filter((detail) => detail && detail !== name).join(" · ")}</small>{" "}
      </span>
      <span class="person-marks">
        {person.banned_at !== null && <span data-mark="banned">{t.marks.banned}</span>}{" "}
        {person.admin && <span data-mark="admin">{t.marks.admin}</span>}{" "}
        {person.kind !== "player" && <span>{t.marks[person.kind]}</span>}
      </span>
    </span>
  );
}
