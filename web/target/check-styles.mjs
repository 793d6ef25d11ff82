// Finds what a lowered stylesheet still uses that the target lacks. `@supports` excuses its contents.
import postcss from "postcss";
import selectorParser from "postcss-selector-parser";
import valueParser from "postcss-value-parser";
import { features, lacking } from "./support.mjs";

const { properties, selectors, types, "at-rules": atRules } = features.css;

/** A browser that ignores one of these shows a plainer page that works the same. */
const ORNAMENTS = new Set([
  "@property",
  "-webkit-tap-highlight-color",
  "accent-color",
  "overscroll-behavior",
  "resize",
  "scrollbar-color",
  "scrollbar-width",
  "text-wrap",
  "user-select: all",
]);
/** Without these a piece goes straight to its place. */
const MOTIONS = new Set(["translate", "rotate", "scale"]);
/** Only the unknown keyword is lost: the next font serves, and a finger has no cursor. */
const OPEN_LISTS = new Set(["cursor", "font-family"]);
const UNIT_FAMILIES = [
  [/^cq/, "container_query_length_units"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^sv/, "viewport_percentage_units_small"],
  [/^lv/, "viewport_percentage_units_large"],
];

function functionNamed(name) {
  const homes = [
    types,
    types.color,
    types.gradient,
    types.image,
    types["easing-function"],
    types["basic-shape"],
  ];
  // MDN files linear() as `linear-function`.
  return homes.map((home) => home[name] ?? home[`${name}-function`]).find(Boolean);
}

function unitNamed(unit) {
  return types.length[UNIT_FAMILIES.find(([pattern]) => pattern.test(unit))?.[1] ?? unit];
}

function usesOfDeclaration({ prop, value, parent }) {
  if (ORNAMENTS.has(prop) || (MOTIONS.has(prop) && parent.parent?.name === "keyframes")) return [];
  const prefixes = ["-webkit-", "-moz-"].filter((prefix) =>
    parent.some((sibling) => sibling.prop === prefix + prop),
  );
  const uses = [[prop, properties[prop], prefixes]];
  valueParser(value).walk((node) => {
    if (node.type === "function") uses.push([`${node.value}()`, functionNamed(node.value)]);
    if (node.type === "function" && node.nodes[0]?.value === "from") {
      uses.push([`${node.value}(from)`, functionNamed(node.value)?.relative_syntax]);
    }
    if (node.type !== "word") return;
    const { unit } = valueParser.unit(node.value) || {};
    if (unit) uses.push([unit, unitNamed(unit)]);
    else if (!OPEN_LISTS.has(prop))
      uses.push([`${prop}: ${node.value}`, properties[prop]?.[node.value], prefixes]);
  });
  return uses;
}

function usesOfRule({ selector, parent }) {
  if (parent.name === "keyframes") return [];
  const uses = [];
  selectorParser((list) => {
    list.walkNesting(() => void uses.push(["&", selectors.nesting]));
    list.walkPseudos((pseudo) => {
      // A vendor's own part of a control is styled for that vendor alone.
      if (pseudo.value.startsWith("::-")) return;
      const feature = selectors[pseudo.value.replace(/^:+/, "")];
      uses.push([pseudo.value, feature]);
      if (/ of /.test(pseudo)) uses.push([`${pseudo.value}(of)`, feature?.of_syntax]);
    });
  }).processSync(selector);
  return uses;
}

function usesOfAtRule({ name, params }) {
  const tests = [...params.matchAll(/\(([a-z-]+)/g)].map(([, test]) => test);
  return [[`@${name}`, atRules[name]], ...tests.map((test) => [test, atRules[name]?.[test]])];
}

function isGuarded(node) {
  return node !== undefined && (node.name === "supports" || isGuarded(node.parent));
}

/** Gives `{ place, name, browsers }` for each fault. */
export function checkStyles(css) {
  const usesOf = { decl: usesOfDeclaration, rule: usesOfRule, atrule: usesOfAtRule };
  const faults = [];
  postcss.parse(css).walk((node) => {
    if (isGuarded(node)) return;
    const place = node.selector ?? node.parent.selector ?? `@${node.name ?? node.parent.name}`;
    for (const [name, feature, prefixes] of usesOf[node.type]?.(node) ?? []) {
      faults.push({ place, name, browsers: lacking(feature, prefixes) });
    }
  });
  return faults.filter(({ name, browsers }) => browsers.length > 0 && !ORNAMENTS.has(name));
}
