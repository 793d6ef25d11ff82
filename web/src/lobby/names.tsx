import { Fragment } from "preact";
import type { Seat } from "../api/types";
import { type Language, useLanguage } from "../i18n/language";
import { BotBadge } from "../players/BotBadge";

/** What a list calls a person or a bot. */
export function nameOf(who: Seat, lang: Language): string {
  if (who.name) return who.name;
  return who.kind === "bot" ? lang.lobby.bot(who.level ?? 0) : lang.lobby.guest;
}

/** Everyone seated, as "Ana × Bia". */
export function Names({ seats }: { seats: Seat[] }) {
  const lang = useLanguage();
  return (
    <>
      {seats
        .filter(({ kind }) => kind !== "open")
        .map((who, index) => (
          <Fragment key={index}>
            {index > 0 && " × "}
            <bdi>{nameOf(who, lang)}</bdi>
            <BotBadge of={who} />
          </Fragment>
        ))}
    </>
  );
}
