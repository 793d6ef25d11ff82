export { MuteButton } from "./MuteButton";
export { muted, play, ring, silence } from "./play";
export { melody, type Sound, type Tone } from "./sound";
