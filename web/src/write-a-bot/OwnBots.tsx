import { fetchBots } from "../account/bots/api";
import { fetchProfile } from "../api/players";
import { usePolled } from "../api/usePolled";
import { ChallengeButton } from "../challenges/ChallengeButton";
import { useLanguage } from "../i18n/language";
import { Avatar } from "../players/Avatar";

async function fetchProfiles() {
  const { bots } = await fetchBots();
  return Promise.all(bots.map(({ nickname }) => fetchProfile(nickname)));
}

/** Shows which of the student's bots are online, and lets them challenge those. */
export function OwnBots({ newest = "" }: { newest?: string }) {
  const { writeABot: t, challenges } = useLanguage();
  const { value: bots } = usePolled(newest, fetchProfiles);
  if (!bots?.length) return null;
  return (
    <ul class="course-bots" aria-label={t.ladder.whoIsOnline}>
      {bots.map(({ nickname, online }) => (
        <li key={nickname}>
          <Avatar nickname={nickname} />
          <p aria-live="polite">
            <strong>{nickname}</strong>{" "}
            <small class="club-note">{online ? challenges.online : challenges.offline}</small>
          </p>
          {online && <ChallengeButton to={nickname} isBot />}
        </li>
      ))}
    </ul>
  );
}
