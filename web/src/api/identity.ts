import { Store } from "../state/store";
import { Refusal, recode, request } from "./http";
import { handOverTo, lastAccount } from "./last-account";
import type { Identity, Session, User } from "./types";

/** Passwords queue to be hashed when a whole class logs in at once. */
const SESSION_TIMEOUT_MS = 60_000;

const OTHER_TAB_MS = 1000;

/** Who the server last said the visitor is. The identity itself lives in a cookie. */
export const me = new Store<User | null>(null);

/** False until the server has first said who the visitor is, while a null `me` means nothing. */
export const isIdentityKnown = new Store(false);

/** Rises when the visitor becomes someone else, which open sockets do not notice. */
export const sessionNumber = new Store(0);

/**
 * True from when a player's session ends without their asking, until they log in or choose to be a
 * guest. It is set again whenever that is found anew.
 */
export const sessionEnded = new Store(false);

/** Carries the nickname, empty for none, that a tab has changed the shared cookie to. */
const otherTabs = new BroadcastChannel("tabuleiro.session");

let lastTurn: Promise<unknown> = Promise.resolve();
let dueCheck: Promise<void> | null = null;

/** One at a time, or a question about the old session could be taken for news of the new one. */
function inTurn(work: () => Promise<void>): Promise<void> {
  const turn = lastTurn.then(work);
  lastTurn = turn.catch(() => {});
  return turn;
}

async function askWhoIAm(): Promise<void> {
  const { user, club } = await request<Identity>("/me");
  if (user === null && me.value?.nickname) {
    // Another tab that logged out can say so only after the server has.
    await new Promise((resume) => setTimeout(resume, OTHER_TAB_MS));
  }
  const last = lastAccount();
  const hasEnded = user === null && last.nickname !== "" && [club, ""].includes(last.club);
  const hasChanged = isIdentityKnown.value && user?.nickname !== me.value?.nickname;
  if (!hasEnded) handOverTo({ club, nickname: user?.nickname ?? "" });
  sessionEnded.set(hasEnded);
  me.set(user);
  isIdentityKnown.set(true);
  if (hasChanged) sessionNumber.set(sessionNumber.value + 1);
}

export function refreshIdentity(): Promise<void> {
  return inTurn(askWhoIAm);
}

/** Like `refreshIdentity`, in the background. If the server does not answer, nothing changes. */
export function checkIdentity(): Promise<void> {
  dueCheck ??= inTurn(() => {
    dueCheck = null;
    return askWhoIAm();
  }).catch(() => {});
  return dueCheck;
}

otherTabs.onmessage = ({ data: nickname }: MessageEvent<string>) => {
  handOverTo({ nickname });
  checkIdentity();
};

/** Makes the visitor a guest unless the server knows them. Refuses while `sessionEnded`. */
export function ensureIdentity(name = ""): Promise<void> {
  return inTurn(async () => {
    await askWhoIAm();
    if (sessionEnded.value) throw new Refusal("session_ended");
    if (me.value === null) me.set((await request<Session>("/guests", name ? { name } : {})).user);
  });
}

function settleOn(nickname: string): void {
  handOverTo({ nickname });
  sessionEnded.set(false);
  otherTabs.postMessage(nickname);
}

/** Answers `sessionEnded` without logging in. */
export function goOnAsGuest(): void {
  settleOn("");
}

export function changeSession(path: string, body: object): Promise<void> {
  return inTurn(async () => {
    const { user } = await request<Pick<Identity, "user">>(path, body, SESSION_TIMEOUT_MS);
    settleOn(user?.nickname ?? "");
    me.set(user);
    sessionNumber.set(sessionNumber.value + 1);
  });
}

export function signUp(nickname: string, password: string, name: string): Promise<void> {
  return changeSession("/players", { nickname, password, name });
}

export function logIn(nickname: string, password: string): Promise<void> {
  return changeSession("/login", { nickname, password });
}

export function logOut(): Promise<void> {
  return changeSession("/logout", {});
}

/** Where no nickname was typed, only the password can be wrong. */
const asOwnPassword = recode({ wrong_password: "wrong_own_password" });

export function changePassword(password: string, newPassword: string): Promise<void> {
  return changeSession("/me/password", { password, new_password: newPassword }).catch(
    asOwnPassword,
  );
}

export function deleteAccount(password: string): Promise<void> {
  return changeSession("/me/delete", { password }).catch(asOwnPassword);
}

/** The nickname that the invite is for. */
export async function checkInvite(invite: string): Promise<string> {
  const { user } = await request<{ user: Required<User> }>("/claim/check", { invite });
  return user.nickname;
}

export function claimInvite(invite: string, password: string): Promise<void> {
  return changeSession("/claim", { invite, password });
}
