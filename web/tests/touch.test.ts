import type { TableRequest } from "../src/api/types";
import { browserSuite, PHONE } from "./support/club";
import { button, expectHeadline, visitNewTable } from "./support/table-page";

const WAR: Partial<TableRequest> = { game: "war", seats: ["me", "me"] };
const DINO: Partial<TableRequest> = { game: "dino", seats: ["me", "bot:0", "bot:0", "bot:0"] };

browserSuite("touch", (test) => {
  test("Rules, Draw and Resign open from More, and stay open", async (club) => {
    const dino = await visitNewTable(club, DINO, PHONE);
    await button(dino, "More").tap();
    await button(dino, "Rules").tap();
    await dino.getByRole("dialog", { name: "Dino World: rules" }).getByLabel("Close").tap();
    await button(dino, "More").tap();
    await button(dino, "Resign").tap();
    await button(dino, "Keep playing").tap();

    const war = await visitNewTable(club, WAR, PHONE);
    await button(war, "More").tap();
    await button(war, "Draw").tap();
    await war.locator(".dialog .primary").tap();
    await expectHeadline(war, "It’s a draw");
  });
});
