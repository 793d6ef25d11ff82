import { playerName } from "../setup/preferences";
import { forgetPersonal } from "../state/personal";
import { remembered } from "../state/remembered";

interface Account {
  /** The club's id, since another club may later be served at this address. Empty until known. */
  club: string;
  /** Empty for a guest. */
  nickname: string;
}

function isAccount(saved: unknown): boolean {
  const { club, nickname } = (saved ?? {}) as Partial<Account>;
  return typeof club === "string" && typeof nickname === "string";
}

const last = remembered<Account>("account", { club: "", nickname: "" }, isAccount);

/** Who last used this device, and so whose personal choices it remembers. */
export function lastAccount(): Account {
  return last.value;
}

/** Notes who uses this device now, and forgets what was someone else's. */
export function handOverTo({
  club = last.value.club,
  nickname,
}: Partial<Account> & Pick<Account, "nickname">): void {
  const before = last.value;
  const isOtherClub = before.club !== "" && before.club !== club;
  if (isOtherClub || (before.nickname !== "" && before.nickname !== nickname)) forgetPersonal();
  // A guest who logs in is the same person, but their name is not to be shown with the account.
  else if (before.nickname !== nickname) playerName.set("");
  last.set({ club, nickname });
}
