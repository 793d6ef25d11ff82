// One line a game. No other file outside a game's folder names it.
export { dino } from "./dino";
export { lig4 } from "./lig4";
export { reversi } from "./reversi";
export { velha } from "./velha";
export { war } from "./war";
