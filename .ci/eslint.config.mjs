// Holds the scripts to the browsers that package.json lists.

import compat from "eslint-plugin-compat";
import manifest from "./package.json" with { type: "json" };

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
  { files: ["**/script-check.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
];
