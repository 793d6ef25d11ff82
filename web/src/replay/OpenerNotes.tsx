import "./game-files.css";
import type { Misreading } from "../api/types";
import { findGame } from "../games";
import { useLanguage } from "../i18n/language";
import { RefusalNote } from "../ui/RefusalNote";
import type { Opener } from "./useOpener";

function MisreadingNote(props: { misreading: Misreading; onReadAs(game: string): void }) {
  const lang = useLanguage();
  const t = lang.exchange;
  const { game, flaw, move, text, example, legal, fits } = props.misreading;
  const nameOf = (id: string) => findGame(id)?.strings(lang).name ?? id;
  if (flaw === "other_format" || flaw === "no_game") {
    return (
      <p class="refusal" role="alert">
        {flaw === "no_game" ? t.noGame : t.foreign[text]}
      </p>
    );
  }
  return (
    <div class="paste-note" role="alert">
      <p class="refusal">
        {move === null ? `${nameOf(game)}:` : t.atMove(nameOf(game), move)} “{text}” {t.flaws[flaw]}
      </p>
      {legal.length > 0 && (
        <p>
          {t.legal} <code>{legal.join(" ")}</code>
        </p>
      )}
      <p>
        {t.example} <code>{example}</code>
      </p>
      {fits && (
        <button type="button" class="button" onClick={() => props.onReadAs(fits)}>
          {t.readAs(nameOf(fits))}
        </button>
      )}
    </div>
  );
}

/** Why a game did not open, or what to know before it does. */
export function OpenerNotes({ opener }: { opener: Opener }) {
  const t = useLanguage().exchange;
  const { refusal, doubtful } = opener;
  if (refusal?.details.flaw) {
    const misreading = refusal.details as unknown as Misreading;
    return <MisreadingNote misreading={misreading} onReadAs={opener.readAs} />;
  }
  return (
    <>
      <RefusalNote refusal={refusal} />
      {refusal?.code === "bad_record" && <small lang="en">{refusal.message}</small>}
      {doubtful && (
        <div class="paste-note" role="alert">
          {doubtful.caveats.map((caveat) => (
            <p key={caveat}>{t.caveats[caveat]}</p>
          ))}
          <button type="button" class="button" onClick={opener.accept}>
            {t.openAnyway}
          </button>
        </div>
      )}
    </>
  );
}
