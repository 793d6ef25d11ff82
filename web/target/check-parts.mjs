// Holds the home page to its budget, and finds what a module uses that may not have been downloaded.
import { readFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import postcss from "postcss";
import selectorParser from "postcss-selector-parser";
import ts from "typescript";
import { ROOT } from "./bundle.mjs";

/** In bytes, uncompressed, with the largest language. */
const HOME_BUDGET = 100_000;

export function checkBudget({ first, head }, languages) {
  const size = (text) => Buffer.byteLength(text);
  const words = Object.values(languages.addresses).map(
    ({ home }) => languages.files[home.slice(1)],
  );
  const sizes = [...first.map(size), size(head), Math.max(...words.map(size))];
  const total = sizes.reduce((sum, each) => sum + each);
  if (total <= HOME_BUDGET) return [];
  return [
    `the home page needs ${total} bytes of scripts and styles, and may have ${HOME_BUDGET}: ` +
      "move what it does not show at once into a part",
  ];
}

function walk(node, visit) {
  visit(node);
  ts.forEachChild(node, (child) => walk(child, visit));
}

function sourcesOf(paths, program) {
  return paths.map((path) => program.getSourceFile(resolve(ROOT, path))).filter(Boolean);
}

/** The page's own modules may read only the `home` sections of a language. */
export function checkWords({ modules }, program) {
  const checker = program.getTypeChecker();
  const isOfRest = (declaration) =>
    /\/i18n\//.test(declaration.getSourceFile().fileName) &&
    ts.findAncestor(declaration, ts.isVariableDeclaration)?.name.text === "rest";
  const faults = [];
  for (const file of sourcesOf(modules.first, program)) {
    walk(file, (node) => {
      if (!ts.isPropertyAccessExpression(node) && !ts.isBindingElement(node)) return;
      const name = (node.propertyName ?? node.name).getText();
      const owner = checker.getTypeAtLocation(node.expression ?? node.parent);
      if (checker.getNonNullableType(owner).getProperty(name)?.declarations?.some(isOfRest)) {
        faults.push(`${relative(".", file.fileName)}: "${name}" is not in a language's \`home\``);
      }
    });
  }
  return faults;
}

/** The classes that a stylesheet styles by themselves, wherever they are. */
function classesStyledBy(path) {
  const classes = [];
  postcss.parse(readFileSync(resolve(ROOT, path), "utf8")).walkRules((rule) => {
    if (rule.parent.type !== "root") return;
    selectorParser((list) => {
      list.each(({ nodes }) => {
        if (nodes.length === 1 && nodes[0].type === "class") classes.push(nodes[0].value);
      });
    }).processSync(rule.selector);
  });
  return classes;
}

function classesUsedBy(file) {
  const classes = [];
  walk(file, (node) => {
    if (!ts.isJsxAttribute(node) || node.name.getText() !== "class") return;
    walk(node, (text) => {
      if (ts.isStringLiteral(text) || ts.isTemplateLiteralToken(text))
        classes.push(...text.text.split(" "));
    });
  });
  return classes;
}

/** A class that a page or a part draws must be styled by a sheet that comes with it. */
export function checkClasses({ modules: { first, shared, parts } }, program) {
  const sheets = [...first, ...shared, ...parts.flatMap(({ own }) => own)]
    .filter((path) => path.endsWith(".css"))
    .map((path) => ({ path, classes: classesStyledBy(path) }));
  const faults = [first, ...parts.map(({ needs }) => needs)].flatMap((group) =>
    sourcesOf(group, program).flatMap((file) =>
      classesUsedBy(file).flatMap((name) => {
        const homes = sheets
          .filter(({ classes }) => classes.includes(name))
          .map(({ path }) => path);
        if (homes.every((path) => first.includes(path) || group.includes(path))) return [];
        return `${relative(".", file.fileName)}: .${name} needs an import of ${homes.join(" and ")}`;
      }),
    ),
  );
  return [...new Set(faults)];
}
