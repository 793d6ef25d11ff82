// What a phone's home screen and a chat program's preview get from the site.
import assert from "node:assert/strict";
import { browserSuite } from "./support/club";
import { inviteLink, startGame } from "./support/table-page";

browserSuite("the site seen from outside", (test) => {
  test("a browser reads the manifest, and each icon has the size that it claims", async (club) => {
    const page = await club.visit();
    const session = await page.context().newCDPSession(page);
    const { url, errors, data } = await session.send("Page.getAppManifest");
    assert.deepEqual(errors, []);
    assert.equal(
      (await page.request.get(url)).headers()["content-type"],
      "application/manifest+json",
    );
    const { name, icons } = JSON.parse(data ?? "");
    assert.equal(name, "Tabuleiro");

    const touchIcon = await page.locator('[rel="apple-touch-icon"]').getAttribute("href");
    for (const { src, sizes, type } of [
      ...icons,
      { src: touchIcon, sizes: "180x180", type: "image/png" },
    ]) {
      const reply = await page.request.get(src);
      assert.equal(reply.headers()["content-type"], type);
      const bytes = await reply.body();
      if (type === "image/png")
        assert.equal(`${bytes.readUInt32BE(16)}x${bytes.readUInt32BE(20)}`, sizes);
    }
  });

  test("an invite's preview has a title and a description, and nothing of its table", async (club) => {
    const host = await club.visit();
    await startGame(host, "Reversi", "online");
    const preview = await (await fetch(await inviteLink(host))).text();
    assert.match(preview, /property="og:title" content="Tabuleiro/);
    assert.match(preview, /property="og:description" content="Jogos de tabuleiro/);
    assert.equal(preview, await (await fetch(club.server.url)).text());
  });
});
