// Written by `python -m scripts.tables`, from the server's rules.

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
export const WRITTEN_PILES = {"1": "1", "2": "2", "3": "3", "4": "4", "5": "5", "6": "6", "7": "7", "8": "8", "9": "9", "0": "10", "a": "a", "b": "b", "c": "c", "d": "d", "e": "e", "f": "f", "g": "g", "k": "k", "h": "h"};

/** @type {number} */
export const MOST_NAMED = 4;

const TABLE_1 = {"AC": ["2D", "2H"], "AD": ["2C", "2S"], "AH": ["2C", "2S"], "AS": ["2D", "2H"], "2C": ["3D", "3H"], "2D": ["3C", "3S"], "2H": ["3C", "3S"], "2S": ["3D", "3H"], "3C": ["4D", "4H"], "3D": ["4C", "4S"], "3H": ["4C", "4S"], "3S": ["4D", "4H"], "4C": ["5D", "5H"], "4D": ["5C", "5S"], "4H": ["5C", "5S"], "4S": ["5D", "5H"], "5C": ["6D", "6H"], "5D": ["6C", "6S"], "5H": ["6C", "6S"], "5S": ["6D", "6H"], "6C": ["7D", "7H"], "6D": ["7C", "7S"], "6H": ["7C", "7S"], "6S": ["7D", "7H"], "7C": ["8D", "8H"], "7D": ["8C", "8S"], "7H": ["8C", "8S"], "7S": ["8D", "8H"], "8C": ["9D", "9H"], "8D": ["9C", "9S"], "8H": ["9C", "9S"], "8S": ["9D", "9H"], "9C": ["TD", "TH"], "9D": ["TC", "TS"], "9H": ["TC", "TS"], "9S": ["TD", "TH"], "TC": ["JD", "JH"], "TD": ["JC", "JS"], "TH": ["JC", "JS"], "TS": ["JD", "JH"], "JC": ["QD", "QH"], "JD": ["QC", "QS"], "JH": ["QC", "QS"], "JS": ["QD", "QH"], "QC": ["KD", "KH"], "QD": ["KC", "KS"], "QH": ["KC", "KS"], "QS": ["KD", "KH"], "KC": [], "KD": [], "KH": [], "KS": []};

const TABLE_2 = ["AC", "AD", "AH", "AS", "2C", "2D", "2H", "2S", "3C", "3D", "3H", "3S", "4C", "4D", "4H", "4S", "5C", "5D", "5H", "5S", "6C", "6D", "6H", "6S", "7C", "7D", "7H", "7S", "8C", "8D", "8H", "8S", "9C", "9D", "9H", "9S", "TC", "TD", "TH", "TS", "JC", "JD", "JH", "JS", "QC", "QD", "QH", "QS", "KC", "KD", "KH", "KS"];

const TABLE_3 = {"AC": [], "AD": [], "AH": [], "AS": [], "2C": [], "2D": [], "2H": [], "2S": [], "3C": ["2D", "2H"], "3D": ["2C", "2S"], "3H": ["2C", "2S"], "3S": ["2D", "2H"], "4C": ["3D", "3H"], "4D": ["3C", "3S"], "4H": ["3C", "3S"], "4S": ["3D", "3H"], "5C": ["4D", "4H"], "5D": ["4C", "4S"], "5H": ["4C", "4S"], "5S": ["4D", "4H"], "6C": ["5D", "5H"], "6D": ["5C", "5S"], "6H": ["5C", "5S"], "6S": ["5D", "5H"], "7C": ["6D", "6H"], "7D": ["6C", "6S"], "7H": ["6C", "6S"], "7S": ["6D", "6H"], "8C": ["7D", "7H"], "8D": ["7C", "7S"], "8H": ["7C", "7S"], "8S": ["7D", "7H"], "9C": ["8D", "8H"], "9D": ["8C", "8S"], "9H": ["8C", "8S"], "9S": ["8D", "8H"], "TC": ["9D", "9H"], "TD": ["9C", "9S"], "TH": ["9C", "9S"], "TS": ["9D", "9H"], "JC": ["TD", "TH"], "JD": ["TC", "TS"], "JH": ["TC", "TS"], "JS": ["TD", "TH"], "QC": ["JD", "JH"], "QD": ["JC", "JS"], "QH": ["JC", "JS"], "QS": ["JD", "JH"], "KC": ["QD", "QH"], "KD": ["QC", "QS"], "KH": ["QC", "QS"], "KS": ["QD", "QH"]};

const TABLE_4 = [[[1, 1], [2, 1], [4, 2], [8, 4], [16, 8], [32, 16], [64, 32], [128, 64], [256, 128], [512, 256], [1024, 512]], [[2, 2], [4, 2], [8, 4], [16, 8], [32, 16], [64, 32], [128, 64], [256, 128], [512, 256], [1024, 512], [2048, 1024]], [[3, 3], [6, 3], [12, 6], [24, 12], [48, 24], [96, 48], [192, 96], [384, 192], [768, 384], [1536, 768], [3072, 1536]], [[4, 4], [8, 4], [16, 8], [32, 16], [64, 32], [128, 64], [256, 128], [512, 256], [1024, 512], [2048, 1024], [4096, 2048]], [[5, 5], [10, 5], [20, 10], [40, 20], [80, 40], [160, 80], [320, 160], [640, 320], [1280, 640], [2560, 1280], [5120, 2560]], [[6, 6], [12, 6], [24, 12], [48, 24], [96, 48], [192, 96], [384, 192], [768, 384], [1536, 768], [3072, 1536], [6144, 3072]], [[7, 7], [14, 7], [28, 14], [56, 28], [112, 56], [224, 112], [448, 224], [896, 448], [1792, 896], [3584, 1792], [7168, 3584]], [[8, 8], [16, 8], [32, 16], [64, 32], [128, 64], [256, 128], [512, 256], [1024, 512], [2048, 1024], [4096, 2048], [8192, 4096]], [[9, 9], [18, 9], [36, 18], [72, 36], [144, 72], [288, 144], [576, 288], [1152, 576], [2304, 1152], [4608, 2304], [9216, 4608]]];

const TABLE_5 = {"AC": ["2C"], "AD": ["2D"], "AH": ["2H"], "AS": ["2S"], "2C": ["3C"], "2D": ["3D"], "2H": ["3H"], "2S": ["3S"], "3C": ["4C"], "3D": ["4D"], "3H": ["4H"], "3S": ["4S"], "4C": ["5C"], "4D": ["5D"], "4H": ["5H"], "4S": ["5S"], "5C": ["6C"], "5D": ["6D"], "5H": ["6H"], "5S": ["6S"], "6C": ["7C"], "6D": ["7D"], "6H": ["7H"], "6S": ["7S"], "7C": ["8C"], "7D": ["8D"], "7H": ["8H"], "7S": ["8S"], "8C": ["9C"], "8D": ["9D"], "8H": ["9H"], "8S": ["9S"], "9C": ["TC"], "9D": ["TD"], "9H": ["TH"], "9S": ["TS"], "TC": ["JC"], "TD": ["JD"], "TH": ["JH"], "TS": ["JS"], "JC": ["QC"], "JD": ["QD"], "JH": ["QH"], "JS": ["QS"], "QC": ["KC"], "QD": ["KD"], "QH": ["KH"], "QS": ["KS"], "KC": [], "KD": [], "KH": [], "KS": []};

const TABLE_6 = {"AC": [], "AD": [], "AH": [], "AS": [], "2C": [], "2D": [], "2H": [], "2S": [], "3C": [], "3D": [], "3H": [], "3S": [], "4C": [], "4D": [], "4H": [], "4S": [], "5C": [], "5D": [], "5H": [], "5S": [], "6C": [], "6D": [], "6H": [], "6S": [], "7C": [], "7D": [], "7H": [], "7S": [], "8C": [], "8D": [], "8H": [], "8S": [], "9C": [], "9D": [], "9H": [], "9S": [], "TC": [], "TD": [], "TH": [], "TS": [], "JC": [], "JD": [], "JH": [], "JS": [], "QC": [], "QD": [], "QH": [], "QS": [], "KC": [], "KD": [], "KH": [], "KS": []};

const TABLE_7 = ["KC", "KD", "KH", "KS"];

const TABLE_8 = [[[1, 1], [1, 1], [1, 1], [1, 1], [1, 1], [1, 1], [1, 1], [1, 1], [1, 1], [1, 1], [1, 1]], [[2, 2], [2, 2], [2, 2], [2, 2], [2, 2], [2, 2], [2, 2], [2, 2], [2, 2], [2, 2], [2, 2]], [[3, 3], [3, 3], [3, 3], [3, 3], [3, 3], [3, 3], [3, 3], [3, 3], [3, 3], [3, 3], [3, 3]], [[4, 4], [4, 4], [4, 4], [4, 4], [4, 4], [4, 4], [4, 4], [4, 4], [4, 4], [4, 4], [4, 4]], [[5, 5], [5, 5], [5, 5], [5, 5], [5, 5], [5, 5], [5, 5], [5, 5], [5, 5], [5, 5], [5, 5]], [[6, 6], [6, 6], [6, 6], [6, 6], [6, 6], [6, 6], [6, 6], [6, 6], [6, 6], [6, 6], [6, 6]], [[7, 7], [7, 7], [7, 7], [7, 7], [7, 7], [7, 7], [7, 7], [7, 7], [7, 7], [7, 7], [7, 7]], [[8, 8], [8, 8], [8, 8], [8, 8], [8, 8], [8, 8], [8, 8], [8, 8], [8, 8], [8, 8], [8, 8]], [[9, 9], [9, 9], [9, 9], [9, 9], [9, 9], [9, 9], [9, 9], [9, 9], [9, 9], [9, 9], [9, 9]]];

/** @type {Record<string, {title: string, isUsual: boolean, fitsOn: Record<string, string[]>, starters: string[], safeAfter: Record<string, string[]>, capacity: number[][][]}>} */
export const VARIANTS = {
  "freecell": { title: "FreeCell", isUsual: true, fitsOn: TABLE_1, starters: TABLE_2, safeAfter: TABLE_3, capacity: TABLE_4 },
  "bakers": { title: "Baker's Game", isUsual: false, fitsOn: TABLE_5, starters: TABLE_2, safeAfter: TABLE_6, capacity: TABLE_4 },
  "eight-off": { title: "Eight Off", isUsual: false, fitsOn: TABLE_5, starters: TABLE_7, safeAfter: TABLE_6, capacity: TABLE_8 },
  "seahaven": { title: "Seahaven Towers", isUsual: false, fitsOn: TABLE_5, starters: TABLE_7, safeAfter: TABLE_6, capacity: TABLE_8 },
  "forecell": { title: "ForeCell", isUsual: false, fitsOn: TABLE_1, starters: TABLE_7, safeAfter: TABLE_3, capacity: TABLE_8 },
};
