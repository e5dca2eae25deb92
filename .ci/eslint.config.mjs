// Holds the scripts to the browsers that package.json lists, and their folders to one direction.

import compat from "eslint-plugin-compat";
import manifest from "./package.json" with { type: "json" };

// Each may import only from those after it.
const LAYERS = ["pages", "table", "web", "engine"];

export default [
  {
    plugins: { compat },
    settings: { browsers: manifest.browserslist, lintAllEsApis: true },
    languageOptions: { ecmaVersion: 2021 },
    rules: {
      "compat/compat": "error",
      // What neither the plugin nor the types can see. An unknown selector throws.
      "no-restricted-syntax": [
        "error",
        "Literal[value=/:(has|modal|popover-open|user-invalid)\\b/]",
        "TemplateElement[value.raw=/:(has|modal|popover-open|user-invalid)\\b/]",
        "MemberExpression[property.name='requestSubmit']",
      ],
    },
  },
  ...LAYERS.slice(1).map((layer, at) => ({
    files: [`static/js/${layer}/*.js`],
    rules: { "no-restricted-imports": ["error", { patterns: LAYERS.slice(0, at + 1).map((above) => `../${above}/*`) }] },
  })),
  // No browser's globals are declared, so the engine cannot reach the page.
  { files: ["static/js/engine/*.js"], rules: { "no-undef": "error" } },
  { files: ["**/script-check.js", "**/keep-alive.js", "**/kept-look.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
];
