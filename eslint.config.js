import css from "@eslint/css";
import js from "@eslint/js";
import typedParser from "@typescript-eslint/parser";
import globals from "globals";

import cssRule from "./lint/css.js";
import javascriptRule from "./lint/javascript.js";
import { TRICKS, UNTRANSLATED } from "./lint/restricted-syntax.js";

// To use a newer feature on purpose, where the page also works without it, say so on the line above:
//   /* eslint-disable-next-line oldest-browser/css -- the reason */
const oldestBrowser = { rules: { css: cssRule, javascript: javascriptRule } };

export default [
  { plugins: { css, "oldest-browser": oldestBrowser }, linterOptions: { reportUnusedDisableDirectives: "error" } },
  {
    files: ["**/*.js"],
    rules: {
      ...js.configs.recommended.rules,
      eqeqeq: "error",
      "no-nested-ternary": "error",
      "no-restricted-syntax": ["error", ...TRICKS],
      "no-sequences": ["error", { allowInParentheses: false }],
      "no-shadow": "error",
      "no-unused-expressions": "error",
      "no-var": "error",
      "prefer-const": "error",
      // Django finds the imports whose names it must hash by the semicolon after them.
      semi: "error",
    },
  },
  {
    files: ["frontend/**/*.js"],
    languageOptions: { globals: globals.browser, parser: typedParser, parserOptions: { projectService: true } },
    rules: { "oldest-browser/javascript": "error", "no-restricted-syntax": ["error", ...TRICKS, ...UNTRANSLATED] },
  },
  { files: ["frontend/**/*.css"], language: "css/css", rules: { "oldest-browser/css": "error" } },
  { files: ["lint/**/*.js", "tests/**/*.js"], languageOptions: { globals: globals.node } },
];
