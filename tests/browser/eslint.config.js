import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  // The templates join these into one module.
  { files: ["src/**/*.js"], languageOptions: { sourceType: "script" } },
];
