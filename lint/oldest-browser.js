// Look up what the oldest browser that the site serves can do, in MDN's data. package.json names that browser.

import data from "@mdn/browser-compat-data" with { type: "json" };
import browserslist from "browserslist";

const NAMES_AT_MDN = { ios_saf: "safari_ios" };

const TARGETS = browserslist(undefined, { path: import.meta.dirname }).map((entry) => {
  const [name, version] = entry.split(" ");
  const browser = NAMES_AT_MDN[name] ?? name;
  if (!data.browsers[browser]) throw new Error(`Add MDN's name for ${name} to NAMES_AT_MDN.`);
  return { browser, version: parseFloat(version) };
});

/** Give MDN's entry at a path such as ["css", "selectors", "has"], if it has one. */
export function feature(path) {
  return path.reduce((branch, key) => branch?.[key], data)?.__compat;
}

/**
 * Read one of MDN's versions: "15.4", "≤4", "preview" or false. The last two give NaN, which no browser has reached.
 */
function asNumber(version) {
  return parseFloat(String(version).replace("≤", ""));
}

/**
 * Tell whether a browser has a feature. Partial support counts, or `outline` would be refused for ignoring rounded
 * corners.
 */
function supports({ browser, version }, entry, prefix) {
  const periods = [entry.support[browser] ?? []].flat();
  return periods.some((period) => {
    const isAsWritten = period.prefix === prefix && !period.alternative_name && !period.flags;
    const isAdded = asNumber(period.version_added) <= version;
    const isRemoved = asNumber(period.version_removed) <= version;
    return isAsWritten && isAdded && !isRemoved;
  });
}

/** Give the first target browser that lacks a feature, if any. What MDN does not list is let through. */
export function targetWithout(path, prefix = undefined) {
  const entry = feature(path);
  return entry && TARGETS.find((target) => !supports(target, entry, prefix));
}

/** Report the node to ESLint if a target lacks the feature. */
export function requireSupport(context, node, path) {
  const target = targetWithout(path);
  if (!target) return;
  const browser = `${data.browsers[target.browser].name} ${target.version}`;
  const needsPrefix = supports(target, feature(path), "-webkit-");
  context.report({ node, message: `${browser} lacks ${path.join(".")}${needsPrefix ? " without -webkit-" : ""}.` });
}
