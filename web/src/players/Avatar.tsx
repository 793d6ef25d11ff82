import "./badges.css";

const GROUNDS = ["clay", "cobalt", "leaf"];
const CORNERS = ["0 0", "100% 0", "100% 100%", "0 100%"];

/** A decorative tile that is always the same for one nickname. */
export function Avatar({ nickname }: { nickname: string }) {
  const sum = [...nickname].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  const style = {
    "--ground": `var(--${GROUNDS[sum % GROUNDS.length]})`,
    "--corner": CORNERS[sum % CORNERS.length],
  };
  return <span class="avatar" data-initial={nickname[0]} style={style} aria-hidden="true" />;
}
