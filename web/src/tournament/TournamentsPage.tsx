import "../lobby/club-page.css";
import "./tournament.css";
import type { TournamentSummary } from "../api/types";
import { usePageTitle } from "../app/navigation";
import { useLanguage } from "../i18n/language";
import { useLobby } from "../lobby/feeds";
import { LinkNotice } from "../lobby/LinkNotice";
import { Listing } from "../lobby/Listing";
import { CreateForm } from "./CreateForm";
import { TournamentRow } from "./TournamentRow";
import { useLists } from "./useLists";
import { entryFacts, startText } from "./wording";

export function TournamentsPage() {
  const lang = useLanguage();
  const t = lang.tournament;
  const { lobby, isDown } = useLobby();
  const lists = useLists(lobby?.tournaments);
  usePageTitle(t.title);

  const factsOf = (each: TournamentSummary) => [
    ...entryFacts(each, lang),
    ...(each.status === "open" && each.starts_at ? [startText(each.starts_at, lang)] : []),
  ];
  const rows = (list: TournamentSummary[]) =>
    list.map((each) => <TournamentRow key={each.id} tournament={each} more={factsOf(each)} />);
  const isOthers = ({ id }: TournamentSummary) => !lists?.mine.some((own) => own.id === id);

  return (
    <main class="club-page">
      <div class="club-head">
        <h1>{t.title}</h1>
        <p>{t.lead}</p>
        <LinkNotice isDown={isDown} />
      </div>
      <div class="club-columns">
        <div class="club-side">
          <CreateForm />
        </div>
        {lists && (
          <div class="club-main">
            <Listing title={t.mine} class="goes-first">
              {rows(lists.mine)}
            </Listing>
            <Listing
              title={t.current}
              empty={lists.current.length === 0 ? t.noneCurrent : undefined}
              class={lists.current.length > 0 ? "goes-first" : ""}
            >
              {rows(lists.current.filter(isOthers))}
            </Listing>
            <Listing title={t.finished}>{rows(lists.finished.filter(isOthers))}</Listing>
          </div>
        )}
      </div>
    </main>
  );
}
