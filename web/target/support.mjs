// Asks MDN's compatibility data which browsers of the target lack a feature.
import { createRequire } from "node:module";
import { oldest } from "./browsers.mjs";

export const features = createRequire(import.meta.url)("@mdn/browser-compat-data");

const MDN_NAMES = { ios_saf: "safari_ios", samsung: "samsunginternet_android" };

function isAtMost(version, limit) {
  return version.replace("≤", "").localeCompare(limit, "en", { numeric: true }) <= 0;
}

/** The oldest versions that lack `feature`, even under one of `prefixes`. None if it is unknown. */
export function lacking(feature, prefixes = []) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  const has = ([browser, version]) =>
    [support[MDN_NAMES[browser] ?? browser]]
      .flat()
      .some(
        ({ version_added, version_removed, flags, alternative_name, prefix }) =>
          version_added &&
          isAtMost(version_added, version) &&
          !(version_removed && isAtMost(version_removed, version)) &&
          !flags &&
          !alternative_name &&
          (!prefix || prefixes.includes(prefix)),
      );
  return Object.entries(oldest)
    .filter((browser) => !has(browser))
    .map((browser) => browser.join(" "));
}
