import assert from "node:assert/strict";
import type { Page } from "playwright-core";

export async function textAt(page: Page, address: string): Promise<string> {
  const reply = await page.request.get(address);
  assert.equal(reply.status(), 200, address);
  return reply.text();
}

/** The address of each script or stylesheet that the two pages' HTML names, their parts' included. */
export async function assetsOf(page: Page, ending: ".js" | ".css"): Promise<string[]> {
  const htmls = [await textAt(page, "/"), await textAt(page, "/window.html")];
  const addresses = htmls.flatMap((html) => {
    const manifest = html.match(/id="files">(.*?)</)?.[1] ?? assert.fail("no list of files");
    const parts = Object.entries<string[]>(JSON.parse(manifest).parts);
    return [
      ...(html.match(/\/assets\/[\w.-]+/g) ?? []),
      ...parts.flatMap(([name, endings]) => endings.map((each) => `/assets/${name}-${each}`)),
    ];
  });
  return [...new Set(addresses.filter((address) => address.endsWith(ending)))];
}
