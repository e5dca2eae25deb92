// Written by `python -m scripts.tables`, from the server's rules and phrases.

/** @type {string[]} */
export const DECK = ["AC", "AD", "AH", "AS", "2C", "2D", "2H", "2S", "3C", "3D", "3H", "3S", "4C", "4D", "4H", "4S", "5C", "5D", "5H", "5S", "6C", "6D", "6H", "6S", "7C", "7D", "7H", "7S", "8C", "8D", "8H", "8S", "9C", "9D", "9H", "9S", "TC", "TD", "TH", "TS", "JC", "JD", "JH", "JS", "QC", "QD", "QH", "QS", "KC", "KD", "KH", "KS"];

/** @type {Record<string, string>} */
export const HOME_AFTER = {"AC": "", "AD": "", "AH": "", "AS": "", "2C": "AC", "2D": "AD", "2H": "AH", "2S": "AS", "3C": "2C", "3D": "2D", "3H": "2H", "3S": "2S", "4C": "3C", "4D": "3D", "4H": "3H", "4S": "3S", "5C": "4C", "5D": "4D", "5H": "4H", "5S": "4S", "6C": "5C", "6D": "5D", "6H": "5H", "6S": "5S", "7C": "6C", "7D": "6D", "7H": "6H", "7S": "6S", "8C": "7C", "8D": "7D", "8H": "7H", "8S": "7S", "9C": "8C", "9D": "8D", "9H": "8H", "9S": "8S", "TC": "9C", "TD": "9D", "TH": "9H", "TS": "9S", "JC": "TC", "JD": "TD", "JH": "TH", "JS": "TS", "QC": "JC", "QD": "JD", "QH": "JH", "QS": "JS", "KC": "QC", "KD": "QD", "KH": "QH", "KS": "QS"};

/** @type {string[]} */
export const PILES = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "a", "b", "c", "d", "e", "f", "g", "k"];

/** @type {Record<string, string[]>} */
export const TAP_ORDER = {"AC": ["home", "build", "cell", "column"], "AD": ["home", "build", "cell", "column"], "AH": ["home", "build", "cell", "column"], "AS": ["home", "build", "cell", "column"], "2C": ["home", "build", "cell", "column"], "2D": ["home", "build", "cell", "column"], "2H": ["home", "build", "cell", "column"], "2S": ["home", "build", "cell", "column"], "3C": ["home", "build", "cell", "column"], "3D": ["home", "build", "cell", "column"], "3H": ["home", "build", "cell", "column"], "3S": ["home", "build", "cell", "column"], "4C": ["home", "build", "cell", "column"], "4D": ["home", "build", "cell", "column"], "4H": ["home", "build", "cell", "column"], "4S": ["home", "build", "cell", "column"], "5C": ["home", "build", "cell", "column"], "5D": ["home", "build", "cell", "column"], "5H": ["home", "build", "cell", "column"], "5S": ["home", "build", "cell", "column"], "6C": ["home", "build", "cell", "column"], "6D": ["home", "build", "cell", "column"], "6H": ["home", "build", "cell", "column"], "6S": ["home", "build", "cell", "column"], "7C": ["build", "home", "column", "cell"], "7D": ["build", "home", "column", "cell"], "7H": ["build", "home", "column", "cell"], "7S": ["build", "home", "column", "cell"], "8C": ["build", "home", "column", "cell"], "8D": ["build", "home", "column", "cell"], "8H": ["build", "home", "column", "cell"], "8S": ["build", "home", "column", "cell"], "9C": ["build", "home", "column", "cell"], "9D": ["build", "home", "column", "cell"], "9H": ["build", "home", "column", "cell"], "9S": ["build", "home", "column", "cell"], "TC": ["build", "home", "column", "cell"], "TD": ["build", "home", "column", "cell"], "TH": ["build", "home", "column", "cell"], "TS": ["build", "home", "column", "cell"], "JC": ["build", "home", "column", "cell"], "JD": ["build", "home", "column", "cell"], "JH": ["build", "home", "column", "cell"], "JS": ["build", "home", "column", "cell"], "QC": ["build", "home", "column", "cell"], "QD": ["build", "home", "column", "cell"], "QH": ["build", "home", "column", "cell"], "QS": ["build", "home", "column", "cell"], "KC": ["build", "home", "column", "cell"], "KD": ["build", "home", "column", "cell"], "KH": ["build", "home", "column", "cell"], "KS": ["build", "home", "column", "cell"]};

/** @type {string[]} */
export const SAFE_TAP_ORDER = ["home", "build", "column", "cell"];

/** @type {number} */
export const POINTS_PER_CARD = 10;

/** @type {number} */
export const MAX_TURNS = 5000;

/** @type {Record<string, string>} */
export const CARD_NAMES = {"AC": "ace of clubs", "AD": "ace of diamonds", "AH": "ace of hearts", "AS": "ace of spades", "2C": "two of clubs", "2D": "two of diamonds", "2H": "two of hearts", "2S": "two of spades", "3C": "three of clubs", "3D": "three of diamonds", "3H": "three of hearts", "3S": "three of spades", "4C": "four of clubs", "4D": "four of diamonds", "4H": "four of hearts", "4S": "four of spades", "5C": "five of clubs", "5D": "five of diamonds", "5H": "five of hearts", "5S": "five of spades", "6C": "six of clubs", "6D": "six of diamonds", "6H": "six of hearts", "6S": "six of spades", "7C": "seven of clubs", "7D": "seven of diamonds", "7H": "seven of hearts", "7S": "seven of spades", "8C": "eight of clubs", "8D": "eight of diamonds", "8H": "eight of hearts", "8S": "eight of spades", "9C": "nine of clubs", "9D": "nine of diamonds", "9H": "nine of hearts", "9S": "nine of spades", "TC": "ten of clubs", "TD": "ten of diamonds", "TH": "ten of hearts", "TS": "ten of spades", "JC": "jack of clubs", "JD": "jack of diamonds", "JH": "jack of hearts", "JS": "jack of spades", "QC": "queen of clubs", "QD": "queen of diamonds", "QH": "queen of hearts", "QS": "queen of spades", "KC": "king of clubs", "KD": "king of diamonds", "KH": "king of hearts", "KS": "king of spades"};

/** @type {Record<string, string>} */
export const BRIEF_NAMES = {"AC": "ace clubs", "AD": "ace diamonds", "AH": "ace hearts", "AS": "ace spades", "2C": "two clubs", "2D": "two diamonds", "2H": "two hearts", "2S": "two spades", "3C": "three clubs", "3D": "three diamonds", "3H": "three hearts", "3S": "three spades", "4C": "four clubs", "4D": "four diamonds", "4H": "four hearts", "4S": "four spades", "5C": "five clubs", "5D": "five diamonds", "5H": "five hearts", "5S": "five spades", "6C": "six clubs", "6D": "six diamonds", "6H": "six hearts", "6S": "six spades", "7C": "seven clubs", "7D": "seven diamonds", "7H": "seven hearts", "7S": "seven spades", "8C": "eight clubs", "8D": "eight diamonds", "8H": "eight hearts", "8S": "eight spades", "9C": "nine clubs", "9D": "nine diamonds", "9H": "nine hearts", "9S": "nine spades", "TC": "ten clubs", "TD": "ten diamonds", "TH": "ten hearts", "TS": "ten spades", "JC": "jack clubs", "JD": "jack diamonds", "JH": "jack hearts", "JS": "jack spades", "QC": "queen clubs", "QD": "queen diamonds", "QH": "queen hearts", "QS": "queen spades", "KC": "king clubs", "KD": "king diamonds", "KH": "king hearts", "KS": "king spades"};

/** @type {Record<string, string>} */
export const PILE_NAMES = {"1": "column 1", "2": "column 2", "3": "column 3", "4": "column 4", "5": "column 5", "6": "column 6", "7": "column 7", "8": "column 8", "9": "column 9", "0": "column 10", "a": "cell a", "b": "cell b", "c": "cell c", "d": "cell d", "e": "cell e", "f": "cell f", "g": "cell g", "k": "cell k", "h": "home"};

/** @type {number} */
export const MOST_NAMED = 4;

/** @type {Record<string, string>} */
export const PHRASES = {
  "run": "{card} and {more}",
  "to_pile": "{cards} to {pile}",
  "to_home": "{cards} home",
  "named": "the {cards}",
  "auto_played": "then {cards} went home",
  "undone": "undone: {move}",
  "undone_with": "undone: {move}, with {cards} back from home",
  "redone": "redone: {turn}",
  "more_home": "{count} more home.",
  "finished": "{cards} went home.",
  "restarted": "Back at the first position. Redo repeats your moves; a move begins a new try.",
  "selected": "{card} selected",
  "way_home": "home",
  "way_to_cell": "to a free cell",
  "way_to_column": "to {pile}",
  "can_go": "It can go {ways}.",
  "run_can_go": "Its run can go {ways}.",
  "nowhere": "It has nowhere to go.",
  "choose_first": "Choose a card first, then where it should go.",
  "tap_a_card": "Choose a card first, and it makes its natural move.",
  "cancelled": "Selection cancelled.",
  "run_headed_by": "run headed by the {card}",
  "advice_home": "send the {cards} home from {source}",
  "advice_to_pile": "move the {cards} from {source} to {pile}",
  "unproved_hint": "Hint: {advice}. {why} This move is legal, but promises nothing.",
  "brief_unproved_hint": "unproved hint",
  "press_hint_again": "Press Hint again to play it",
  "type_hint_again": "Type hint again to play it",
  "game_kept": "Your unfinished game is kept.",
  "empty": "empty",
  "kings_only": "empty, takes only a king",
  "won_in": "You won in {moves}, with a score of {score}.",
  "won": "You won.",
  "stuck": "You are stuck: no legal move is left. Undo, restart or start a new game.",
  "stuck_at_once": "This game is stuck from the start, through no fault of yours. Deal another.",
  "back_and_forth": "The only moves left shuttle a card back and forth.",
  "already_home": "The {card} is home, and only Undo brings a card back.",
  "not_there": "The {card} is not in {source}.",
  "same_pile": "The {card} is already in {pile}.",
  "covered": "The {card} is covered by cards that do not form a run with it.",
  "no_such_pile": "This game has no {pile}.",
  "cell_taken": "{pile} already holds the {last}.",
  "run_to_home": "That run has {length} cards; cards go home one at a time.",
  "run_to_cell": "That run has {length} cards; a cell holds only one.",
  "not_next_home": "The {card} cannot go home yet: the {needed} is next.",
  "does_not_fit": "The {card} cannot go on the {last}, which takes {taken}.",
  "own_suit": "only the {card}: this game builds by suit",
  "needs_a_king": "In this game an empty column takes only a king, or a run led by one.",
  "on_an_ace": "The {card} cannot go on the {last}: nothing goes on an ace.",
  "run_too_long": "That run has {length} cards; there is room to move {room}.",
  "run_too_long_for_empty": "That run has {length} cards; there is room to move {room} into an empty column.",
  "no_place": "The {card} has nowhere to go.",
  "no_other_place": "The {card} has no other place to go.",
  "too_many_turns": "A game holds at most {most} turns. Undo and Restart still work.",
  "nothing_to_undo": "There is nothing to undo.",
  "only_redo": "There is nothing to undo. Redo brings your moves back.",
  "nothing_to_redo": "There is nothing to redo.",
  "already_first": "This is already the first position.",
  "all_home": "Every card is already home.",
  "not_ready": "Not every card can go straight home yet.",
  "no_free_cell": "No cell is free.",
  "none_for_home": "No card can go home yet.",
  "which_pile": "Which pile?",
  "pile_holds": "{pile}: {cards}.",
  "not_a_pile": "That is no pile. After S, press a column's number, a cell's letter, or H.",
  "nothing_read": "Nothing was read.",
  "no_message": "There is no message yet.",
  "needed_marked": "The cards needed home next are marked.",
  "taps_one": "One tap moves a card. Tap it again for its next place, or drag it.",
  "taps_two": "Tap a card, then where it should go.",
  "paused": "Paused.",
  "resumed": "Resumed.",
  "is_paused": "The game is paused. Resume it to play.",
  "install_by_hand": "To install it, press your browser's Share button, then Add to Home Screen.",
  "link_copied": "Link copied. It shows the same cards to everyone.",
  "link_selected": "The link is selected, ready to copy.",
  "thinking": "Thinking…",
  "unsaved": "{moves} not saved yet",
  "line_down": "The server cannot be reached. Your moves are kept on this device until it is back.",
  "keep_page_open": "Keep this page open, as it cannot load again until then.",
  "all_saved": "All your moves are saved.",
  "connected": "Connected again.",
  "no_solver_here": "The solver is on the server, which cannot be reached.",
  "deal_needs_server": "Another game needs the server, which cannot be reached.",
  "needs_server": "That needs the server, which cannot be reached.",
  "new_game": "New game: {game}.",
  "daily": "daily {day}",
  "daily_game": "Here is the daily deal.",
  "resumed_game": "Back at {game}.",
  "resume": "Resume {game}",
  "as_saved": "This is your game as saved.",
  "in_step": "In step with your other devices.",
  "waiting_shown": "Here is your game, with the moves that were waiting to be saved.",
  "waiting_saved": "The moves that were waiting are saved ({game}).",
  "deal": "deal {deal}",
  "custom_board": "custom board",
  "waiting_moves": "{moves} ({game}).",
  "waiting_sound_off": "Mute.",
  "waiting_sound_on": "Sound back on.",
  "waiting_setting": "A change of setting.",
  "waiting_grew": "More is waiting now, so nothing was done. Check the list, then press again.",
  "waiting_gone": "Nothing is waiting any more.",
  "waiting_dropped": "What was waiting to be saved has been dropped."
};

const TABLE_1 = {"AC": ["2D", "2H"], "AD": ["2C", "2S"], "AH": ["2C", "2S"], "AS": ["2D", "2H"], "2C": ["3D", "3H"], "2D": ["3C", "3S"], "2H": ["3C", "3S"], "2S": ["3D", "3H"], "3C": ["4D", "4H"], "3D": ["4C", "4S"], "3H": ["4C", "4S"], "3S": ["4D", "4H"], "4C": ["5D", "5H"], "4D": ["5C", "5S"], "4H": ["5C", "5S"], "4S": ["5D", "5H"], "5C": ["6D", "6H"], "5D": ["6C", "6S"], "5H": ["6C", "6S"], "5S": ["6D", "6H"], "6C": ["7D", "7H"], "6D": ["7C", "7S"], "6H": ["7C", "7S"], "6S": ["7D", "7H"], "7C": ["8D", "8H"], "7D": ["8C", "8S"], "7H": ["8C", "8S"], "7S": ["8D", "8H"], "8C": ["9D", "9H"], "8D": ["9C", "9S"], "8H": ["9C", "9S"], "8S": ["9D", "9H"], "9C": ["TD", "TH"], "9D": ["TC", "TS"], "9H": ["TC", "TS"], "9S": ["TD", "TH"], "TC": ["JD", "JH"], "TD": ["JC", "JS"], "TH": ["JC", "JS"], "TS": ["JD", "JH"], "JC": ["QD", "QH"], "JD": ["QC", "QS"], "JH": ["QC", "QS"], "JS": ["QD", "QH"], "QC": ["KD", "KH"], "QD": ["KC", "KS"], "QH": ["KC", "KS"], "QS": ["KD", "KH"], "KC": [], "KD": [], "KH": [], "KS": []};

const TABLE_2 = ["AC", "AD", "AH", "AS", "2C", "2D", "2H", "2S", "3C", "3D", "3H", "3S", "4C", "4D", "4H", "4S", "5C", "5D", "5H", "5S", "6C", "6D", "6H", "6S", "7C", "7D", "7H", "7S", "8C", "8D", "8H", "8S", "9C", "9D", "9H", "9S", "TC", "TD", "TH", "TS", "JC", "JD", "JH", "JS", "QC", "QD", "QH", "QS", "KC", "KD", "KH", "KS"];

const TABLE_3 = {"AC": [], "AD": [], "AH": [], "AS": [], "2C": [], "2D": [], "2H": [], "2S": [], "3C": ["2D", "2H"], "3D": ["2C", "2S"], "3H": ["2C", "2S"], "3S": ["2D", "2H"], "4C": ["3D", "3H"], "4D": ["3C", "3S"], "4H": ["3C", "3S"], "4S": ["3D", "3H"], "5C": ["4D", "4H"], "5D": ["4C", "4S"], "5H": ["4C", "4S"], "5S": ["4D", "4H"], "6C": ["5D", "5H"], "6D": ["5C", "5S"], "6H": ["5C", "5S"], "6S": ["5D", "5H"], "7C": ["6D", "6H"], "7D": ["6C", "6S"], "7H": ["6C", "6S"], "7S": ["6D", "6H"], "8C": ["7D", "7H"], "8D": ["7C", "7S"], "8H": ["7C", "7S"], "8S": ["7D", "7H"], "9C": ["8D", "8H"], "9D": ["8C", "8S"], "9H": ["8C", "8S"], "9S": ["8D", "8H"], "TC": ["9D", "9H"], "TD": ["9C", "9S"], "TH": ["9C", "9S"], "TS": ["9D", "9H"], "JC": ["TD", "TH"], "JD": ["TC", "TS"], "JH": ["TC", "TS"], "JS": ["TD", "TH"], "QC": ["JD", "JH"], "QD": ["JC", "JS"], "QH": ["JC", "JS"], "QS": ["JD", "JH"], "KC": ["QD", "QH"], "KD": ["QC", "QS"], "KH": ["QC", "QS"], "KS": ["QD", "QH"]};

const TABLE_4 = [[[1, 1], [2, 1], [4, 2], [8, 4], [16, 8], [32, 16], [64, 32], [128, 64], [256, 128], [512, 256], [1024, 512]], [[2, 2], [4, 2], [8, 4], [16, 8], [32, 16], [64, 32], [128, 64], [256, 128], [512, 256], [1024, 512], [2048, 1024]], [[3, 3], [6, 3], [12, 6], [24, 12], [48, 24], [96, 48], [192, 96], [384, 192], [768, 384], [1536, 768], [3072, 1536]], [[4, 4], [8, 4], [16, 8], [32, 16], [64, 32], [128, 64], [256, 128], [512, 256], [1024, 512], [2048, 1024], [4096, 2048]], [[5, 5], [10, 5], [20, 10], [40, 20], [80, 40], [160, 80], [320, 160], [640, 320], [1280, 640], [2560, 1280], [5120, 2560]], [[6, 6], [12, 6], [24, 12], [48, 24], [96, 48], [192, 96], [384, 192], [768, 384], [1536, 768], [3072, 1536], [6144, 3072]], [[7, 7], [14, 7], [28, 14], [56, 28], [112, 56], [224, 112], [448, 224], [896, 448], [1792, 896], [3584, 1792], [7168, 3584]], [[8, 8], [16, 8], [32, 16], [64, 32], [128, 64], [256, 128], [512, 256], [1024, 512], [2048, 1024], [4096, 2048], [8192, 4096]], [[9, 9], [18, 9], [36, 18], [72, 36], [144, 72], [288, 144], [576, 288], [1152, 576], [2304, 1152], [4608, 2304], [9216, 4608]]];

const TABLE_5 = {"AC": "", "AD": "", "AH": "", "AS": "", "2C": "a red ace", "2D": "a black ace", "2H": "a black ace", "2S": "a red ace", "3C": "a red two", "3D": "a black two", "3H": "a black two", "3S": "a red two", "4C": "a red three", "4D": "a black three", "4H": "a black three", "4S": "a red three", "5C": "a red four", "5D": "a black four", "5H": "a black four", "5S": "a red four", "6C": "a red five", "6D": "a black five", "6H": "a black five", "6S": "a red five", "7C": "a red six", "7D": "a black six", "7H": "a black six", "7S": "a red six", "8C": "a red seven", "8D": "a black seven", "8H": "a black seven", "8S": "a red seven", "9C": "a red eight", "9D": "a black eight", "9H": "a black eight", "9S": "a red eight", "TC": "a red nine", "TD": "a black nine", "TH": "a black nine", "TS": "a red nine", "JC": "a red ten", "JD": "a black ten", "JH": "a black ten", "JS": "a red ten", "QC": "a red jack", "QD": "a black jack", "QH": "a black jack", "QS": "a red jack", "KC": "a red queen", "KD": "a black queen", "KH": "a black queen", "KS": "a red queen"};

const TABLE_6 = {"AC": ["2C"], "AD": ["2D"], "AH": ["2H"], "AS": ["2S"], "2C": ["3C"], "2D": ["3D"], "2H": ["3H"], "2S": ["3S"], "3C": ["4C"], "3D": ["4D"], "3H": ["4H"], "3S": ["4S"], "4C": ["5C"], "4D": ["5D"], "4H": ["5H"], "4S": ["5S"], "5C": ["6C"], "5D": ["6D"], "5H": ["6H"], "5S": ["6S"], "6C": ["7C"], "6D": ["7D"], "6H": ["7H"], "6S": ["7S"], "7C": ["8C"], "7D": ["8D"], "7H": ["8H"], "7S": ["8S"], "8C": ["9C"], "8D": ["9D"], "8H": ["9H"], "8S": ["9S"], "9C": ["TC"], "9D": ["TD"], "9H": ["TH"], "9S": ["TS"], "TC": ["JC"], "TD": ["JD"], "TH": ["JH"], "TS": ["JS"], "JC": ["QC"], "JD": ["QD"], "JH": ["QH"], "JS": ["QS"], "QC": ["KC"], "QD": ["KD"], "QH": ["KH"], "QS": ["KS"], "KC": [], "KD": [], "KH": [], "KS": []};

const TABLE_7 = {"AC": [], "AD": [], "AH": [], "AS": [], "2C": [], "2D": [], "2H": [], "2S": [], "3C": [], "3D": [], "3H": [], "3S": [], "4C": [], "4D": [], "4H": [], "4S": [], "5C": [], "5D": [], "5H": [], "5S": [], "6C": [], "6D": [], "6H": [], "6S": [], "7C": [], "7D": [], "7H": [], "7S": [], "8C": [], "8D": [], "8H": [], "8S": [], "9C": [], "9D": [], "9H": [], "9S": [], "TC": [], "TD": [], "TH": [], "TS": [], "JC": [], "JD": [], "JH": [], "JS": [], "QC": [], "QD": [], "QH": [], "QS": [], "KC": [], "KD": [], "KH": [], "KS": []};

const TABLE_8 = {"AC": "", "AD": "", "AH": "", "AS": "", "2C": "only the ace of clubs: this game builds by suit", "2D": "only the ace of diamonds: this game builds by suit", "2H": "only the ace of hearts: this game builds by suit", "2S": "only the ace of spades: this game builds by suit", "3C": "only the two of clubs: this game builds by suit", "3D": "only the two of diamonds: this game builds by suit", "3H": "only the two of hearts: this game builds by suit", "3S": "only the two of spades: this game builds by suit", "4C": "only the three of clubs: this game builds by suit", "4D": "only the three of diamonds: this game builds by suit", "4H": "only the three of hearts: this game builds by suit", "4S": "only the three of spades: this game builds by suit", "5C": "only the four of clubs: this game builds by suit", "5D": "only the four of diamonds: this game builds by suit", "5H": "only the four of hearts: this game builds by suit", "5S": "only the four of spades: this game builds by suit", "6C": "only the five of clubs: this game builds by suit", "6D": "only the five of diamonds: this game builds by suit", "6H": "only the five of hearts: this game builds by suit", "6S": "only the five of spades: this game builds by suit", "7C": "only the six of clubs: this game builds by suit", "7D": "only the six of diamonds: this game builds by suit", "7H": "only the six of hearts: this game builds by suit", "7S": "only the six of spades: this game builds by suit", "8C": "only the seven of clubs: this game builds by suit", "8D": "only the seven of diamonds: this game builds by suit", "8H": "only the seven of hearts: this game builds by suit", "8S": "only the seven of spades: this game builds by suit", "9C": "only the eight of clubs: this game builds by suit", "9D": "only the eight of diamonds: this game builds by suit", "9H": "only the eight of hearts: this game builds by suit", "9S": "only the eight of spades: this game builds by suit", "TC": "only the nine of clubs: this game builds by suit", "TD": "only the nine of diamonds: this game builds by suit", "TH": "only the nine of hearts: this game builds by suit", "TS": "only the nine of spades: this game builds by suit", "JC": "only the ten of clubs: this game builds by suit", "JD": "only the ten of diamonds: this game builds by suit", "JH": "only the ten of hearts: this game builds by suit", "JS": "only the ten of spades: this game builds by suit", "QC": "only the jack of clubs: this game builds by suit", "QD": "only the jack of diamonds: this game builds by suit", "QH": "only the jack of hearts: this game builds by suit", "QS": "only the jack of spades: this game builds by suit", "KC": "only the queen of clubs: this game builds by suit", "KD": "only the queen of diamonds: this game builds by suit", "KH": "only the queen of hearts: this game builds by suit", "KS": "only the queen of spades: this game builds by suit"};

const TABLE_9 = ["KC", "KD", "KH", "KS"];

const TABLE_10 = [[[1, 1], [1, 1], [1, 1], [1, 1], [1, 1], [1, 1], [1, 1], [1, 1], [1, 1], [1, 1], [1, 1]], [[2, 2], [2, 2], [2, 2], [2, 2], [2, 2], [2, 2], [2, 2], [2, 2], [2, 2], [2, 2], [2, 2]], [[3, 3], [3, 3], [3, 3], [3, 3], [3, 3], [3, 3], [3, 3], [3, 3], [3, 3], [3, 3], [3, 3]], [[4, 4], [4, 4], [4, 4], [4, 4], [4, 4], [4, 4], [4, 4], [4, 4], [4, 4], [4, 4], [4, 4]], [[5, 5], [5, 5], [5, 5], [5, 5], [5, 5], [5, 5], [5, 5], [5, 5], [5, 5], [5, 5], [5, 5]], [[6, 6], [6, 6], [6, 6], [6, 6], [6, 6], [6, 6], [6, 6], [6, 6], [6, 6], [6, 6], [6, 6]], [[7, 7], [7, 7], [7, 7], [7, 7], [7, 7], [7, 7], [7, 7], [7, 7], [7, 7], [7, 7], [7, 7]], [[8, 8], [8, 8], [8, 8], [8, 8], [8, 8], [8, 8], [8, 8], [8, 8], [8, 8], [8, 8], [8, 8]], [[9, 9], [9, 9], [9, 9], [9, 9], [9, 9], [9, 9], [9, 9], [9, 9], [9, 9], [9, 9], [9, 9]]];

/** @type {Record<string, {title: string, prefix: string, fitsOn: Record<string, string[]>, starters: string[], safeAfter: Record<string, string[]>, capacity: number[][][], takenBy: Record<string, string>}>} */
export const VARIANTS = {
  "freecell": { title: "FreeCell", prefix: "", fitsOn: TABLE_1, starters: TABLE_2, safeAfter: TABLE_3, capacity: TABLE_4, takenBy: TABLE_5 },
  "bakers": { title: "Baker's Game", prefix: "Baker's Game ", fitsOn: TABLE_6, starters: TABLE_2, safeAfter: TABLE_7, capacity: TABLE_4, takenBy: TABLE_8 },
  "eight-off": { title: "Eight Off", prefix: "Eight Off ", fitsOn: TABLE_6, starters: TABLE_9, safeAfter: TABLE_7, capacity: TABLE_10, takenBy: TABLE_8 },
  "seahaven": { title: "Seahaven Towers", prefix: "Seahaven Towers ", fitsOn: TABLE_6, starters: TABLE_9, safeAfter: TABLE_7, capacity: TABLE_10, takenBy: TABLE_8 },
  "forecell": { title: "ForeCell", prefix: "ForeCell ", fitsOn: TABLE_1, starters: TABLE_9, safeAfter: TABLE_3, capacity: TABLE_10, takenBy: TABLE_5 },
};
