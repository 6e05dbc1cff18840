import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build*/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["harness/viewer/page/**", "harness/tests/**"], languageOptions: { globals: globals.browser } },
  { files: ["examples/**", "harness/tests/**"], languageOptions: { globals: globals.node } },
];
