let wanted = "/";

/** Notes the address that an outsider asked for, before they leave it to log in by card. */
export function keepWayBack(address: string): void {
  wanted = address;
}

/** Gives that address once, and otherwise the home page's. */
export function takeWayBack(): string {
  const address = wanted;
  wanted = "/";
  return address;
}
