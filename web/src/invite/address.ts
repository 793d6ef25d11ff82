/** The key in the page's address, which an `invite_only` table asks of whoever would sit. */
export function inviteKey(): string | null {
  return new URLSearchParams(location.search).get("invite");
}

/** People copy the address bar as often as the link on the card, so it gets the key too. */
export function showInviteKey(inviteUrl: string): void {
  const { pathname, search } = new URL(inviteUrl);
  if (location.pathname === pathname) history.replaceState(null, "", pathname + search);
}

/** Leaves the watch link in the address bar. */
export function forgetInviteKey(): void {
  if (inviteKey() !== null) history.replaceState(null, "", location.pathname);
}
