import { useLanguage } from "../i18n/language";
import { Listing, Row } from "../lobby/Listing";
import { useStore } from "../state/store";
import { myChallenges } from "./news";
import { openedChallenge } from "./state";

/** Every pending challenge of the visitor's, those that the banner no longer shows included. */
export function ChallengeListing() {
  const lang = useLanguage();
  const t = lang.challenges;
  const { incoming = [], outgoing = [] } = useStore(myChallenges) ?? {};
  return (
    <Listing title={t.title}>
      {[...incoming, ...outgoing].map((challenge) => {
        const isIncoming = incoming.includes(challenge);
        return (
          <Row
            key={challenge.id}
            terms={challenge}
            action={isIncoming ? t.answer : lang.lobby.waiting}
            isUrgent={isIncoming}
            to={() => openedChallenge.set(challenge.id)}
          >
            {isIncoming ? challenge.from : challenge.to}
          </Row>
        );
      })}
    </Listing>
  );
}
