import "../players/players.css";
import "./profile-challenges.css";
import { useState } from "preact/hooks";
import { me } from "../api/identity";
import type { ChallengeSettings, Profile, Tally } from "../api/types";
import { useAttempt } from "../api/useAttempt";
import { useFetched } from "../api/useFetched";
import { Link } from "../app/navigation";
import { useLanguage } from "../i18n/language";
import { profilePath } from "../players/paths";
import { useStore } from "../state/store";
import { NotificationSwitch } from "../summons/NotificationSwitch";
import { Checkbox } from "../ui/Checkbox";
import { Icon } from "../ui/Icon";
import { RefusalNote } from "../ui/RefusalNote";
import { ChallengeButton } from "./ChallengeButton";
import { fetchChallengeSettings, setBlocked, setOpenToChallenges } from "./requests";

/** On one's own profile, whom one takes challenges from. On another's, the way to a game. */
export function ProfileChallenges({ profile }: { profile: Profile }) {
  const t = useLanguage().challenges;
  const own = useStore(me)?.nickname;
  return (
    <section class="roster-card profile-challenges" aria-label={t.title}>
      {own === profile.nickname ? (
        <OwnSettings />
      ) : (
        <>
          {profile.head_to_head && (
            <HeadToHead rival={profile.nickname} tally={profile.head_to_head} />
          )}
          {own ? <Approach key={own} profile={profile} own={own} /> : <p>{t.logIn}</p>}
        </>
      )}
    </section>
  );
}

function useSettings() {
  const fetched = useFetched("settings", fetchChallengeSettings);
  const [changed, setChanged] = useState<ChallengeSettings | null>(null);
  const attempt = useAttempt();
  return {
    settings: changed ?? fetched.value,
    refusal: attempt.refusal ?? fetched.refusal,
    busy: attempt.busy,
    change: (work: () => Promise<ChallengeSettings>) => attempt.run(() => work().then(setChanged)),
  };
}

function HeadToHead({ rival, tally }: { rival: string; tally: Tally }) {
  const t = useLanguage().challenges;
  const { wins, losses, draws } = tally;
  if (wins + losses + draws === 0) return <p>{t.neverMet}</p>;
  return (
    <p class="head-to-head">
      {t.you} <b>{`${wins} × ${losses}`}</b> {rival} {draws > 0 && <small>{t.draws(draws)}</small>}
    </p>
  );
}

function Approach({ profile, own }: { profile: Profile; own: string }) {
  const t = useLanguage().challenges;
  const { settings, refusal, busy, change } = useSettings();
  const person = profile.owner ?? profile.nickname;
  const isBlocked = settings?.blocked.includes(person) ?? false;
  return (
    <>
      <div class="button-row" aria-busy={busy || !(settings || refusal)}>
        {settings && person !== own && (
          <button
            type="button"
            class="button quiet"
            onClick={() => change(() => setBlocked(person, !isBlocked))}
          >
            <Icon name="ban" />
            {isBlocked ? t.unblock : t.block}
          </button>
        )}
        <ChallengeButton to={profile.nickname} isBot={profile.bot_account} />
      </div>
      {isBlocked && (
        <p class="profile-challenges-line" role="status">
          {t.isBlocked(person)}
        </p>
      )}
      <RefusalNote refusal={refusal} />
    </>
  );
}

function OwnSettings() {
  const t = useLanguage().challenges;
  const { settings, refusal, busy, change } = useSettings();
  return (
    <>
      <div aria-busy={busy || !(settings || refusal)}>
        {settings && (
          <Checkbox
            label={t.takeChallenges}
            checked={settings.open}
            onChange={(open) => change(() => setOpenToChallenges(open))}
          />
        )}
      </div>
      <NotificationSwitch />
      <RefusalNote refusal={refusal} />
      {settings && settings.blocked.length > 0 && (
        <div class="profile-challenges-line">
          <p class="field-label">{t.blocked}</p>
          <ul class="blocked-players" aria-label={t.blocked}>
            {settings.blocked.map((nickname) => (
              <li key={nickname}>
                <Link href={profilePath(nickname)}>{nickname}</Link>
                <button
                  type="button"
                  class="button quiet"
                  aria-label={`${t.unblock} ${nickname}`}
                  onClick={() => change(() => setBlocked(nickname, false))}
                >
                  {t.unblock}
                </button>
              </li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
}
