import type { Page } from "playwright-core";
import type { Table } from "../../src/api/types";
import type { DinoView } from "../../src/games/dino/view";
import { ApiClient } from "./api-client";
import type { Club } from "./club";
import { tableId } from "./table-page";

export function tableAt(club: Club, page: Page): Promise<Table<DinoView>> {
  return new ApiClient(club.server.url).table(tableId(page)) as Promise<Table<DinoView>>;
}

/** Presses the board, which skips the turns being played out, until `selector` shows. */
export async function skipTo(page: Page, selector: string): Promise<void> {
  await page.waitForFunction((wanted) => {
    document.querySelector(".dino-board")?.dispatchEvent(new PointerEvent("pointerdown"));
    return document.querySelector(wanted) !== null;
  }, selector);
}
