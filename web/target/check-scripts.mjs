// Finds the built-in objects, web APIs and HTML that scripts use and the target lacks. It goes by
// types, so it knows an array's method from ours. `"name" in object` excuses a name in its file.
import { relative } from "node:path";
import ts from "typescript";
import { features, lacking } from "./support.mjs";

const { api, html, javascript } = features;
const { builtins } = javascript;

/**
 * src/older stands in for `inert`, and only Safari on a Mac, with no screen to touch, lacks
 * `touchmove`. The others are hints that a browser is free to ignore.
 */
const EXCUSED = new Set([
  "inert",
  "touchmove",
  "autocapitalize",
  "autocomplete",
  "autocorrect",
  "autofocus",
  "enterkeyhint",
]);

/** MDN's entry for one of TypeScript's interfaces or namespaces. */
function entryOf(typeName) {
  const name = typeName
    .replace(/^Readonly|Constructor$/, "")
    .replace(/^(Big)?(Int|Uint|Float)\d+\w*Array$/, "TypedArray")
    .replace(/^IteratorObject$/, "Iterator");
  return builtins[name] ?? api[name] ?? builtins.Intl[name];
}

/** MDN files a mixin's members under the interfaces that include it. */
function namesOf(type, checker) {
  if (type.isUnionOrIntersection()) return type.types.flatMap((part) => namesOf(part, checker));
  const bases = type.isClassOrInterface() ? checker.getBaseTypes(type) : [];
  return [type.symbol?.name ?? "", ...bases.flatMap((base) => namesOf(base, checker))];
}

function featureOf(name, declaration, receiver, checker) {
  const home = ts.findAncestor(
    declaration.parent,
    (node) =>
      ts.isInterfaceDeclaration(node) ||
      ts.isModuleDeclaration(node) ||
      ts.isVariableDeclaration(node),
  );
  if (!home || home.name.text === "WindowOrWorkerGlobalScope") {
    return builtins[name] ?? api[name] ?? api.Window[name];
  }
  const owners = [home.name.text, ...(receiver ? namesOf(receiver, checker) : [])];
  const key = ts.isInterfaceDeclaration(home) ? name : `${name}_static`;
  return owners
    .map(entryOf)
    .map((entry) => entry?.[key] ?? entry?.[name])
    .find(Boolean);
}

function eventNamed(name) {
  const targets = [api.Element, api.HTMLElement, api.Window, api.Document];
  return targets
    .map((target) => target[`${name}_event`])
    .filter(Boolean)
    .sort((one, other) => lacking(one).length - lacking(other).length)[0];
}

function usesOfElement({ tagName, attributes }) {
  const element = html.elements[tagName.getText()];
  if (!element) return [];
  const names = attributes.properties
    .filter(ts.isJsxAttribute)
    .map(({ name }) => name.getText().toLowerCase());
  const featureNamed = (name) =>
    name.startsWith("on")
      ? eventNamed(name.slice(2))
      : (element[name] ?? html.global_attributes[name]);
  return [[`<${tagName.getText()}>`, element], ...names.map((name) => [name, featureNamed(name)])];
}

function usesOfName(node, program) {
  const checker = program.getTypeChecker();
  const { parent, text: name } = node;
  let receiver;
  if (ts.isPropertyAccessExpression(parent) && parent.name === node) receiver = parent.expression;
  if (ts.isBindingElement(parent) && ts.isObjectBindingPattern(parent.parent))
    receiver = parent.parent;
  const type =
    receiver &&
    checker.getApparentType(checker.getNonNullableType(checker.getTypeAtLocation(receiver)));
  const symbol = type ? type.getProperty(name) : checker.getSymbolAtLocation(node);
  const declaration = symbol?.declarations?.find((it) =>
    program.isSourceFileDefaultLibrary(it.getSourceFile()),
  );
  return declaration ? [[name, featureOf(name, declaration, type, checker)]] : [];
}

function usesOf(node, program) {
  if (ts.isJsxOpeningLikeElement(node)) return usesOfElement(node);
  if (ts.isIdentifier(node)) return usesOfName(node, program);
  const listens =
    ts.isCallExpression(node) && node.expression.getText().endsWith("addEventListener");
  const event = listens && node.arguments[0].text;
  return event ? [[event, eventNamed(event)]] : [];
}

function checkFile(file, program) {
  const faults = [];
  const excused = new Set(EXCUSED);
  function visit(node) {
    if (ts.isPartOfTypeNode(node)) return;
    if (node.operatorToken?.kind === ts.SyntaxKind.InKeyword && ts.isStringLiteral(node.left)) {
      excused.add(node.left.text);
    }
    // What is read from an excused object is excused with it.
    if (ts.isPropertyAccessExpression(node) && excused.has(node.expression.name?.text)) return;
    for (const [name, feature] of usesOf(node, program)) {
      const { line } = file.getLineAndCharacterOfPosition(node.getStart());
      faults.push({
        place: `${relative(".", file.fileName)}:${line + 1}`,
        name,
        browsers: lacking(feature),
      });
    }
    ts.forEachChild(node, visit);
  }
  visit(file);
  return faults.filter(({ name, browsers }) => browsers.length > 0 && !excused.has(name));
}

/** These files and those that they import, with their types. */
export function programOf(entries) {
  const program = ts.createProgram(entries, {
    strict: true,
    target: ts.ScriptTarget.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    jsx: ts.JsxEmit.ReactJSX,
    jsxImportSource: "preact",
    types: [],
  });
  // Making the checker gives each node its parent.
  program.getTypeChecker();
  return program;
}

/** Gives `{ place, name, browsers }` for each fault. */
export function checkScripts(program) {
  return program
    .getSourceFiles()
    .filter((file) => !file.isDeclarationFile)
    .flatMap((file) => checkFile(file, program));
}
