import "./rules.css";
import type { Game } from "../games/game";
import { useLanguage } from "../i18n/language";
import { AwaitedSection } from "../parts/Awaited";
import type { RuleBook } from "./rule-book";

interface RuleCardsProps {
  game: Game;
  /** One level below the heading of the page or the dialog. */
  Heading: "h2" | "h3";
}

/** A game's rules, each under its picture, and then the small print. */
export function RuleCards({ game, Heading }: RuleCardsProps) {
  return (
    <AwaitedSection part={game.rules}>
      {({ book }) => <Cards book={book} Heading={Heading} />}
    </AwaitedSection>
  );
}

function Cards({ book, Heading }: { book: RuleBook } & Pick<RuleCardsProps, "Heading">) {
  const { rules, notes } = book.words(useLanguage());
  return (
    <>
      <ol class="rule-cards">
        {Object.entries(book.pictures).map(([name, picture]) => (
          <li key={name}>
            <Heading>{rules[name]?.title}</Heading>
            <div class="rule-picture" role="img" aria-label={rules[name]?.shows}>
              {picture}
            </div>
            <p>{rules[name]?.text}</p>
          </li>
        ))}
      </ol>
      {notes.map((note) => (
        <p key={note} class="rule-note">
          {note}
        </p>
      ))}
    </>
  );
}
