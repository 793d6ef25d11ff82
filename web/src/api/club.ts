// The club's name, who may come in and what is switched on. The server enforces all of it.
import { remembered } from "../state/remembered";
import { Store, useStore } from "../state/store";
import { refusalHeard, request } from "./http";
import { checkIdentity, me } from "./identity";
import type { Club } from "./types";

const UNTIL_KNOWN: Club = {
  name: "",
  access: "open",
  chat: true,
  assistance: true,
  xml_port: false,
};

/** What the server last said, on this visit or an earlier one. */
export const charter = remembered("club", UNTIL_KNOWN, (saved) => {
  return typeof (saved as Club | null)?.name === "string";
});

/** False while it is too early to tell whether to draw the club or its login page. */
export const mayDraw = new Store(charter.value !== UNTIL_KNOWN && charter.value.access === "open");

let asked = 0;
let taken = 0;

/** Takes the server's answer, unless that to a later question has overtaken it. */
export async function takeCharter(answer: Club | Promise<Club>): Promise<void> {
  const order = ++asked;
  const said = await answer;
  if (order < taken) return;
  taken = order;
  charter.set(said);
}

/** If the server does not answer, nothing changes. */
export function checkCharter(): Promise<void> {
  return takeCharter(request("/club")).catch(() => {});
}

/**
 * Asks about the club and the visitor beside the language's download, which a first visit awaits
 * anyway. It asks again whenever the tab comes back, or a refusal hints at a change.
 */
export async function followCharter(): Promise<void> {
  document.addEventListener("visibilitychange", () => document.hidden || checkCharter());
  refusalHeard.subscribe((code) => {
    if (code === "members_only" || code === "not_admin") checkIdentity();
    if (["members_only", "chat_closed", "assistance_off"].includes(code)) checkCharter();
  });
  const identity = checkIdentity();
  await checkCharter();
  mayDraw.set(charter.value.access === "open");
  await identity;
  mayDraw.set(true);
}

export function useClubName(): string {
  return useStore(charter).name || "Tabuleiro";
}

/** Whether the club is for members and the visitor is not one. */
export function useIsOutsider(): boolean {
  const isPlayer = Boolean(useStore(me)?.nickname);
  return useStore(charter).access === "members" && !isPlayer;
}
