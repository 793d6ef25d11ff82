import type { Table } from "../api/types";
import { useLanguage } from "../i18n/language";
import { useAnnouncement } from "../ui/Announcer";
import { Icon } from "../ui/Icon";
import { answerer } from "./offers";
import type { TableSession } from "./session/table-session";
import { shortened } from "./wording";

/** The first offer that awaits the visitor. It takes no focus, so no move can answer it by accident. */
export function OfferPrompt(props: { table: Table; names: string[]; session: TableSession }) {
  const { table, names, session } = props;
  const t = useLanguage().offers;
  const offer = table.offers.find((each) => answerer(table, each));
  const seat = offer && answerer(table, offer);
  const question = offer ? t[offer.kind].theirs(shortened(names[offer.by] ?? "")) : "";
  useAnnouncement(question);
  if (!offer || !seat) return null;

  const answerButton = (verb: "accept" | "decline") => (
    <button
      type="button"
      class={verb === "accept" ? "button primary" : "button"}
      title={t[verb]}
      onClick={() => session.negotiate(verb, offer.kind, seat)}
    >
      <Icon name={verb === "accept" ? "check" : "close"} />
      <span class="offer-answer">{t[verb]}</span>
    </button>
  );

  return (
    <fieldset key={offer.kind} class="offer" aria-label={question}>
      <p>{question}</p>
      {answerButton("accept")}
      {answerButton("decline")}
    </fieldset>
  );
}
