import { Store } from "../state/store";
import { request } from "./http";
import type { User } from "./types";

/** Passwords queue to be hashed when a whole class logs in at once. */
const SESSION_TIMEOUT_MS = 60_000;

interface UserReply {
  user: User | null;
}

/** Who the server last said the visitor is. The identity itself lives in a cookie. */
export const me = new Store<User | null>(null);

/** Rises when the visitor becomes someone else, which open sockets do not notice. */
export const sessionNumber = new Store(0);

export async function refreshIdentity(): Promise<void> {
  me.set((await request<UserReply>("/me")).user);
}

/** Makes the visitor a guest unless the server knows them. */
export async function ensureIdentity(name = ""): Promise<void> {
  await refreshIdentity();
  if (me.value === null) me.set((await request<UserReply>("/guests", name ? { name } : {})).user);
}

async function changeSession(path: string, body: object): Promise<void> {
  me.set((await request<UserReply>(path, body, SESSION_TIMEOUT_MS)).user);
  sessionNumber.set(sessionNumber.value + 1);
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

export function changePassword(password: string, newPassword: string): Promise<void> {
  return changeSession("/me/password", { password, new_password: newPassword });
}

export function deleteAccount(password: string): Promise<void> {
  return changeSession("/me/delete", { password });
}

/** The nickname that the invite is for. */
export async function checkInvite(invite: string): Promise<string> {
  const { user } = await request<{ user: Required<User> }>("/claim/check", { invite });
  return user.nickname;
}

export function claimInvite(invite: string, password: string): Promise<void> {
  return changeSession("/claim", { invite, password });
}
