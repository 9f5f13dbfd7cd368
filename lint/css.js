// This ESLint rule finds MDN's entry for each piece of a style sheet, and refuses what the oldest browser lacks.

import { parse, walk } from "@eslint/css-tree";

import { requireSupport, targetWithout } from "./oldest-browser.js";

// A phone has no mouse, and iOS has no forced colours, so nothing is lost where these are ignored.
const NEVER_MISSED = ["cursor", "resize", "forced-colors", "forced-color-adjust"];
const KINDS_OF_FUNCTION = ["color", "gradient", "image", "basic-shape", "filter-function", "transform-function"];

function featuresOfFunction(call, property) {
  const { name } = call;
  const paths = [
    ["types", name],
    ["types", "easing-function", `${name}-function`],
    ["properties", property, `${name}_function`],
    ...KINDS_OF_FUNCTION.map((kind) => ["types", kind, name]),
  ];
  const [first] = call.children;
  if (first?.name === "from") paths.push(["types", "color", name, "relative_syntax"]);
  if (first?.name === "in") paths.push(["types", "gradient", name, "interpolation_color_space"]);
  return paths;
}

function featuresOfValue(part, property) {
  switch (part.type) {
    case "Identifier":
      return [["properties", property, part.name]];
    case "Dimension":
      return [["types", "length", part.unit.startsWith("cq") ? "container_query_length_units" : part.unit]];
    case "Operator":
      return property === "content" && part.value === "/" ? [["properties", "content", "alt_text"]] : [];
    case "Function":
      return featuresOfFunction(part, property);
    default:
      return [];
  }
}

function featuresOfDeclaration({ property, value }, block) {
  const path = ["properties", property];
  const hasPrefixedTwin = block.children.some((other) => other.property === `-webkit-${property}`);
  if (hasPrefixedTwin && !targetWithout(["css", ...path], "-webkit-")) return [];
  // ESLint leaves the value of a custom property as text.
  const parsed = value.type === "Raw" ? parse(value.value, { context: "value" }) : value;
  const paths = [path];
  walk(parsed, (part) => {
    paths.push(...featuresOfValue(part, property));
  });
  return paths;
}

function isRefused(path) {
  return !path.some((name) => NEVER_MISSED.includes(name)) && targetWithout(["css", ...path]);
}

export default {
  create(context) {
    function need(node, ...path) {
      if (isRefused(path)) requireSupport(context, node, ["css", ...path]);
    }

    return {
      "Block > Declaration"(node) {
        const path = featuresOfDeclaration(node, context.sourceCode.getParent(node)).find(isRefused);
        if (path) need(node, ...path);
      },
      "PseudoClassSelector, PseudoElementSelector": (node) => need(node, "selectors", node.name),
      "Rule Rule, Rule Atrule": (node) => need(node, "selectors", "nesting"),
      Atrule: (node) => need(node, "at-rules", node.name),
      "MediaQuery Feature": (node) => need(node, "at-rules", "media", node.name.replace(/^(min|max)-/, "")),
      "MediaQuery FeatureRange": (node) => need(node, "at-rules", "media", "range_syntax"),
      "MediaQuery Condition > Identifier[name='or']": (node) => need(node, "at-rules", "media", "or_syntax"),
    };
  },
};
