// What every page does but the table, which sees to the same things by itself.

import { followSettings } from "../web/current-settings.js";
import { forgetAll, isNewOwner } from "../web/kept.js";
import { askBeforeLosing } from "../web/tab.js";

askBeforeLosing();
followSettings();
const { owner } = document.body.dataset;
if (owner !== undefined && isNewOwner(owner)) forgetAll();
