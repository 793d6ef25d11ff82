export { play, ring, silence } from "./play";
export { melody, type Sound } from "./sound";
