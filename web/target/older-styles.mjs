// Rewrites a flat stylesheet for browsers without container queries, color-mix(), dvh or the
// translate, rotate and scale properties. src/older supplies the measures that it reads.
import postcss from "postcss";
import selectorParser from "postcss-selector-parser";
import valueParser from "postcss-value-parser";

const UNITS = {
  cqw: "var(--cqw)",
  cqi: "var(--cqw)",
  cqh: "var(--cqh)",
  cqb: "var(--cqh)",
  cqmin: "min(var(--cqw),var(--cqh))",
  cqmax: "max(var(--cqw),var(--cqh))",
  dvh: "var(--dvh)",
};
const COMPARISON = /^\((width|height|aspect-ratio) ?([<>]=?) ?([\d.]+)(?:px| ?\/ ?([\d.]+))?\)$/;
const PSEUDO_ELEMENT = /^(::|:before$|:after$)/;
/** In the order in which browsers apply them. */
const TRANSFORMS = ["translate", "rotate", "scale", "transform"];

/** Of two mixed colours, the one that there is more of. */
function mainColour({ nodes }) {
  const [, first, second] = postcss.list.comma(valueParser.stringify(nodes));
  const [one, share] = postcss.list.space(first);
  const [other, otherShare = "50%"] = postcss.list.space(second);
  const percent = share ? Number.parseFloat(share) : 100 - Number.parseFloat(otherShare);
  return percent >= 50 ? one : other;
}

function lowerValue(value) {
  return valueParser.stringify(valueParser(value).nodes, (node) => {
    if (node.type === "function" && node.value === "color-mix") return lowerValue(mainColour(node));
    const { number, unit } = (node.type === "word" && valueParser.unit(node.value)) || {};
    return unit in UNITS ? `calc(${number}*${UNITS[unit]})` : undefined;
  });
}

function lowerKeywords(declaration) {
  const { prop, value } = declaration;
  // A grid takes flex-start for start, but an older flex box does not take start for flex-start.
  if (/^(align|justify|place)-/.test(prop)) {
    declaration.value = value.replace(/(?<!\S)(start|end)\b/g, "flex-$1");
  }
  if (prop.startsWith("overflow") && value === "clip") {
    declaration.assign({ prop: "overflow", value: "hidden" });
  }
}

function joinTransforms(rule) {
  const parts = TRANSFORMS.flatMap((name) => rule.nodes.filter(({ prop }) => prop === name));
  if (parts.every(({ prop }) => prop === "transform")) return;
  const functions = parts
    .filter(({ value }) => value !== "none")
    .map(({ prop, value }) =>
      prop === "transform" ? value : `${prop}(${postcss.list.space(value).join(",")})`,
    );
  for (const part of parts) part.remove();
  rule.append({ prop: "transform", value: functions.join(" ") || "none" });
}

/** Gives the `Query` of src/older/containers.ts. */
function parseQuery({ params }) {
  const needsAll = !params.includes(" or ");
  const comparisons = params.split(needsAll ? " and " : " or ").map((text) => {
    const [, feature, operator, limit, divisor = 1] = COMPARISON.exec(text) ?? [];
    if (feature) return { feature, operator, limit: limit / divisor };
    throw new Error(
      `cannot lower @container ${params}: compare width or height in px, or aspect-ratio, ` +
        "and join the comparisons with one of `and` and `or`",
    );
  });
  return { needsAll, comparisons };
}

/** Narrows a rule to the inside of a container that meets a query, at the same specificity. */
function confine(rule, query) {
  const [met, unmet] = [`[data-met~="${query}"]`, `[data-unmet~="${query}"]`];
  const inside = selectorParser.pseudo({
    value: `:where(${met} *):where(:not(${met} ${unmet} *))`,
  });
  rule.selector = selectorParser((list) => {
    list.each((selector) => {
      const pseudoElement = selector.nodes.find(({ value }) => PSEUDO_ELEMENT.test(value));
      if (pseudoElement) selector.insertBefore(pseudoElement, inside.clone());
      else selector.append(inside.clone());
    });
  }).processSync(rule.selector);
}

/** A container's measures are for what is inside it; its own lengths follow the one around it. */
function lowerContainer(declaration) {
  const { parent: rule, value: type } = declaration;
  const axes = type === "size" ? ["cqw", "cqh"] : ["cqw"];
  const inside = postcss.rule({ selector: `:where(${rule.selector})>*` });
  for (const axis of axes) inside.append({ prop: `--${axis}`, value: `var(--inner-${axis})` });
  rule.after(inside);
  declaration.replaceWith({ prop: "contain", value: type === "size" ? "size layout" : "layout" });
  return { selector: rule.selector, hasHeight: type === "size" };
}

/** Gives the new stylesheet, and adds to the `Plan` of src/older/containers.ts for its page. */
export function olderStyles(css, { containers, queries }) {
  const root = postcss.parse(css);
  root.walkDecls((declaration) => {
    declaration.value = lowerValue(declaration.value);
    lowerKeywords(declaration);
    if (declaration.prop === "container-type") containers.push(lowerContainer(declaration));
  });
  root.walkRules((rule) => {
    // In keyframes a transform would displace the element's own. Unknown there, they only go unseen.
    if (rule.parent.name !== "keyframes") joinTransforms(rule);
  });
  root.walkAtRules("container", (block) => {
    block.walkRules((rule) => confine(rule, queries.length));
    queries.push(parseQuery(block));
    block.replaceWith(block.nodes);
  });
  root.append(":root{--dvh:1vh;--cqw:1vw;--cqh:var(--dvh)}");
  root.append("[inert],[inert] *{pointer-events:none!important}");
  return root.toString();
}
