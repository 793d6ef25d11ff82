// The build target, which is the `browserslist` of package.json.
import { fileURLToPath } from "node:url";
import browserslist from "browserslist";

// Only the oldest versions matter here, and newer data would not change those.
process.env.BROWSERSLIST_IGNORE_OLD_DATA = "true";

/** Every version of the target, newest first, such as `ios_saf 15.4`. */
export const browsers = browserslist(null, { path: fileURLToPath(new URL("..", import.meta.url)) });

/** The oldest version of each browser, by browserslist's name for it. */
export const oldest = Object.fromEntries(
  browsers.map((browser) => browser.split(" ")).map(([name, span]) => [name, span.split("-")[0]]),
);

/** The options that hold esbuild to the target. Samsung Internet 16 is Chrome 92 within. */
export const esbuildTarget = {
  target: [
    `chrome${oldest.chrome}`,
    `firefox${oldest.firefox}`,
    `ios${oldest.ios_saf}`,
    `safari${oldest.safari}`,
  ],
  // By default such a pattern is passed to `new RegExp`, which then throws in the browser.
  logOverride: { "unsupported-regexp": "error" },
};
