// For every page but the table, which does the same for itself: moves may be waiting in this tab.

import { askBeforeLosing } from "./tab.js";

askBeforeLosing();
