// The page that shares a game or a win.

import "../web/copy-buttons.js";

document.documentElement.dataset.scripts &&= "started";
