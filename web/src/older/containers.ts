// Measures containers for the stylesheet that target/older-styles.mjs writes.

interface Comparison {
  feature: "width" | "height" | "aspect-ratio";
  operator: "<" | "<=" | ">" | ">=";
  limit: number;
}

interface Query {
  needsAll: boolean;
  comparisons: Comparison[];
}

interface Plan {
  containers: { selector: string; hasHeight: boolean }[];
  /** The stylesheet knows each by its index. */
  queries: Query[];
}

function holds({ feature, operator, limit }: Comparison, { width, height }: DOMRectReadOnly) {
  const value = { width, height, "aspect-ratio": width / height }[feature];
  if (value === limit) return operator.endsWith("=");
  return operator.startsWith("<") ? value < limit : value > limit;
}

function mark(container: HTMLElement, box: DOMRectReadOnly, plan: Plan): void {
  const hasHeight = plan.containers.some((it) => it.hasHeight && container.matches(it.selector));
  const met: number[] = [];
  const unmet: number[] = [];
  for (const [index, { needsAll, comparisons }] of plan.queries.entries()) {
    if (!hasHeight && comparisons.some(({ feature }) => feature !== "width")) continue;
    const answers = comparisons.map((comparison) => holds(comparison, box));
    const isMet = needsAll ? answers.every(Boolean) : answers.some(Boolean);
    (isMet ? met : unmet).push(index);
  }
  container.dataset.met = met.join(" ");
  container.dataset.unmet = unmet.join(" ");
  container.style.setProperty("--inner-cqw", `${box.width / 100}px`);
  container.style.setProperty("--inner-cqh", `${box.height / 100}px`);
}

/** From now on, every container of the page carries its size and the queries that it meets. */
export function measureContainers(plan: Plan): void {
  const selector = plan.containers.map((container) => container.selector).join();
  const sizes = new ResizeObserver((entries) => {
    for (const { target, contentRect } of entries) mark(target as HTMLElement, contentRect, plan);
  });
  let watched = new Set<Element>();
  new MutationObserver(() => {
    const present = new Set(document.querySelectorAll(selector));
    for (const container of watched) if (!present.has(container)) sizes.unobserve(container);
    for (const container of present) if (!watched.has(container)) sizes.observe(container);
    watched = present;
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["class"] });
}
