import assert from "node:assert/strict";
import type { Page } from "playwright-core";

export async function textAt(page: Page, address: string): Promise<string> {
  const reply = await page.request.get(address);
  assert.equal(reply.status(), 200, address);
  return reply.text();
}

/** The address of each script or stylesheet that the two pages' HTML names, their parts' included. */
export async function assetsOf(page: Page, ending: ".js" | ".css"): Promise<string[]> {
  const html = (await textAt(page, "/")) + (await textAt(page, "/window.html"));
  const found = html.match(new RegExp(`/assets/[\\w-]+\\${ending}\\b`, "g"));
  assert(found);
  return [...new Set(found)];
}
