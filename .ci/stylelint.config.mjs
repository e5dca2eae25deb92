// Holds the stylesheets to the browsers that package.json lists.

import manifest from "./package.json" with { type: "json" };

// A browser that lacks one of these loses nothing that play needs.
const HARMLESS = [
  "at-rules.media.forced-colors",
  "at-rules.media.prefers-contrast",
  "at-rules.property",
  "at-rules.property.inherits",
  "at-rules.property.initial-value",
  "at-rules.property.syntax",
  "properties.-webkit-tap-highlight-color",
  "properties.forced-color-adjust",
  "properties.overscroll-behavior",
  "properties.resize",
  "properties.scrollbar-width",
  "properties.text-size-adjust",
];

export default {
  plugins: ["stylelint-browser-compat"],
  reportDescriptionlessDisables: true,
  reportNeedlessDisables: true,
  rules: {
    "plugin/browser-compat": [
      true,
      { browserslist: manifest.browserslist, allow: { features: HARMLESS, partialImplementation: true } },
    ],
    // The plugin does not look into values such as custom properties, so these say what may be there.
    "function-allowed-list": "attr calc clamp counter env inset linear-gradient max min minmax polygon radial-gradient repeat scale translateX translateY var".split(" "),
    "unit-allowed-list": "% em fr px rem s vh vmax vw".split(" "),
    "declaration-property-value-disallowed-list": { content: ["/ \\/ /"] },
    "max-nesting-depth": [0, { ignoreAtRules: ["keyframes", "media", "supports"] }],
    "media-feature-range-notation": "prefix",
  },
};
