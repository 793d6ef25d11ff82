import { useState } from "preact/hooks";
import { me } from "../api/identity";
import type { Clock, Terms } from "../api/types";
import { useAttempt } from "../api/useAttempt";
import { ClockPicker } from "../clock/ClockPicker";
import { isPickable } from "../clock/presets";
import { MINUTE } from "../clock/wording";
import { findGame, games } from "../games";
import { useLanguage } from "../i18n/language";
import { OpeningField, OptionFields, OwnNameField, openingOf, RatedField } from "../setup/fields";
import { botLevel, playerName } from "../setup/preferences";
import { seatingFor, sitDown } from "../setup/seating";
import { useOptions } from "../setup/useOptions";
import { oneOf, remembered } from "../state/remembered";
import { useStore } from "../state/store";
import { RefusalNote } from "../ui/RefusalNote";
import { GameField } from "./GameField";
import { Facts } from "./Listing";
import type { Seeking } from "./useSeek";

const gameIds = games.map(({ id }) => id);
const lastGame = remembered("pairing-game", gameIds[0] ?? "", oneOf(gameIds));
const lastClock = remembered<Clock | null>(
  "pairing-clock",
  { initial: 5 * MINUTE, increment: 3 },
  isPickable,
);

export function QuickPairing({ seeking }: { seeking: Seeking }) {
  const t = useLanguage().lobbyPage;
  return (
    <section class="club-card quick-pairing">
      <h2>{t.quickPairing}</h2>
      <PairingForm seeking={seeking} />
    </section>
  );
}

/** One button both starts and cancels the search, so that it keeps the focus. */
function PairingForm({ seeking }: { seeking: Seeking }) {
  const lang = useLanguage();
  const t = lang.lobbyPage;
  const game = findGame(useStore(lastGame));
  const clock = useStore(lastClock);
  const isPlayer = Boolean(useStore(me)?.nickname);
  const [wantsRated, setWantsRated] = useState(false);
  const [wantsRandom, setWantsRandom] = useState(false);
  const choice = useOptions(game);
  const attempt = useAttempt();
  if (!game) return null;
  const seats = game.strings(lang).sides.length;
  const rated = wantsRated && isPlayer;
  const opening = openingOf(game, wantsRandom);
  const terms = { game: game.id, options: choice.options, clock, opening, rated };

  function toggleSearch(event: Event) {
    event.preventDefault();
    if (seeking.terms) seeking.cancel();
    else seeking.start(terms);
  }

  function openTable() {
    const seating = seatingFor({
      mode: "online",
      seats,
      people: 2,
      level: botLevel.value,
      starter: "random",
      names: [playerName.value],
    });
    const request = { ...terms, ...seating, clock: clock ?? undefined, listed: true };
    void attempt.run(() => sitDown(request));
  }

  return (
    <form class="club-form" onSubmit={toggleSearch}>
      <div role="status">{seeking.terms && <Searching terms={seeking.terms} />}</div>
      <div class="club-form" hidden={seeking.terms !== null}>
        <GameField games={games} value={game} onChange={({ id }) => lastGame.set(id)} />
        <OptionFields game={game} {...choice} />
        <div class="club-pair">
          <OwnNameField />
          <ClockPicker value={clock} onChange={(chosen) => lastClock.set(chosen)} />
        </div>
        <OpeningField game={game} isRandom={wantsRandom} onChange={setWantsRandom} />
        {isPlayer && <RatedField rated={wantsRated} onChange={setWantsRated} />}
      </div>
      <button type="submit" class={seeking.terms ? "button" : "button primary"}>
        {seeking.terms ? t.cancel : t.find}
      </button>
      {!seeking.terms && (
        <button type="button" class="button quiet" onClick={openTable}>
          {t.openTable}
        </button>
      )}
      <RefusalNote refusal={seeking.refusal ?? attempt.refusal} />
    </form>
  );
}

function Searching({ terms }: { terms: Terms }) {
  const t = useLanguage().lobbyPage;
  return (
    <div class="searching">
      <span class="searching-dots" aria-hidden="true">
        <i />
        <i />
        <i />
      </span>
      <strong>{t.searching}</strong>
      <Facts terms={terms} />
      <p class="club-note">{t.searchingNote}</p>
    </div>
  );
}
