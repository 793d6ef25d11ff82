// One line a game. Outside its folder, only this file and the languages name a game.
export { cover as dino } from "./dino/cover";
export { cover as lig4 } from "./lig4/cover";
export { cover as reversi } from "./reversi/cover";
export { cover as velha } from "./velha/cover";
export { cover as war } from "./war/cover";
