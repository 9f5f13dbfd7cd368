// This ESLint rule finds MDN's entry for each global and member, by its type, and refuses what the oldest browser
// lacks. Syntax later than ES2022 is left to tsc.

import { requireSupport, feature } from "./oldest-browser.js";

const LOOKBEHIND = /\(\?<[=!]/;

function pathsOfMember(owner, name) {
  return [
    ["javascript", "builtins", owner, name],
    ["api", owner, name],
  ];
}

function pathsOfStatic(owner, name) {
  return [
    ["javascript", "builtins", owner, name],
    ["api", owner, `${name}_static`],
  ];
}

function pathsOfGlobal(name) {
  return [
    ["javascript", "builtins", name],
    ["api", name],
    ["api", "Window", name],
  ];
}

/** Give the platform's names for a type and all that it inherits: HTMLFormElement, HTMLElement and so on. */
function platformNames(program, type) {
  const checker = program.getTypeChecker();
  if (type.isUnionOrIntersection()) return type.types.flatMap((each) => platformNames(program, each));
  if (checker.isArrayType(type) || checker.isTupleType(type)) return ["Array"];
  const symbol = checker.getApparentType(type).getSymbol();
  if (!symbol) return [];
  const files = (symbol.declarations ?? []).map((declaration) => declaration.getSourceFile());
  const bases = checker.getDeclaredTypeOfSymbol(symbol).getBaseTypes() ?? [];
  const inherited = bases.flatMap((base) => platformNames(program, base));
  return files.some((file) => program.isSourceFileDefaultLibrary(file)) ? [symbol.name, ...inherited] : inherited;
}

export default {
  create(context) {
    const { program, getTypeAtLocation } = context.sourceCode.parserServices;
    const globalsUsed = new Set();

    function needFirstListed(node, paths) {
      const path = paths.find(feature);
      if (path) requireSupport(context, node, path);
    }

    function needMember(node, object, name) {
      const owners = platformNames(program, getTypeAtLocation(object));
      const paths = owners.flatMap((owner) => pathsOfMember(owner, name));
      if (globalsUsed.has(object)) paths.push(...pathsOfStatic(object.name, name));
      if (owners.includes("Window")) paths.push(...pathsOfGlobal(name));
      needFirstListed(node, paths);
    }

    function needPattern(node, pattern) {
      if (!LOOKBEHIND.test(pattern)) return;
      requireSupport(context, node, ["javascript", "regular_expressions", "lookbehind_assertion"]);
    }

    return {
      Program(node) {
        const scope = context.sourceCode.getScope(node);
        const references = [...scope.through, ...scope.variables.flatMap((variable) => variable.references)];
        for (const { identifier } of references) {
          globalsUsed.add(identifier);
          needFirstListed(identifier, pathsOfGlobal(identifier.name));
        }
      },
      "MemberExpression[computed=false]": (node) => needMember(node.property, node.object, node.property.name),
      "ObjectPattern > Property[computed=false]": (node) => needMember(node, node.parent, node.key.name),
      "CallExpression[callee.property.name='addEventListener']"(node) {
        const [event] = node.arguments;
        needMember(event, node.callee.object, `${event.value}_event`);
      },
      "Literal[regex]": (node) => needPattern(node, node.regex.pattern),
      "[callee.name='RegExp']": (node) => needPattern(node, context.sourceCode.getText(node)),
      StaticBlock: (node) =>
        requireSupport(context, node, ["javascript", "classes", "static", "initialization_blocks"]),
    };
  },
};
