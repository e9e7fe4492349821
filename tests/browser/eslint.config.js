// Run from the project's root, which its paths start from.

import js from "@eslint/js";
import globals from "globals";

/** Each of these would let a player's name become markup. */
const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML", "setHTMLUnsafe", "write"];

/** The program finds the texts to translate by reading the source, and knows only plain strings in double quotes. */
const UNREADABLE_TEXT = {
  selector: "CallExpression[callee.name=/^trn?$/]:not([arguments.0.raw=/^\"/])",
  message: "Give the English text itself, in double quotes.",
};

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error", "no-eval": "error" } },
  {
    files: ["web/*.js"],
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: { "no-restricted-properties": ["error", ...MARKUP.map((property) => ({ property }))] },
  },
  { files: ["web/*.js"], ignores: ["web/language.js"], rules: { "no-restricted-syntax": ["error", UNREADABLE_TEXT] } },
  { files: ["web/start.js"], languageOptions: { ecmaVersion: 3, sourceType: "script" }, rules: { "no-var": "off" } },
  { files: ["tests/browser/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
