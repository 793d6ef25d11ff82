// One line a game. Outside its folder, only this file and the languages name a game.
export { dino } from "./dino";
export { lig4 } from "./lig4";
export { reversi } from "./reversi";
export { velha } from "./velha";
export { war } from "./war";
