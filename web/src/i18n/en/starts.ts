export const starts = {
  randomNote: "The first moves are drawn at random, and leave both sides even.",
  roundNote: "All the games of a round start from the same moves, drawn at random and even.",
  givenMove: "already on the board",
  playOn: "Play on from here",
  playOnNote: "A practice game against the bot. It does not count in your results.",
  toMove: (side: string) => `Next to move: ${side}`,
  finished: "The game is over here. Go back a move or more.",
  play: "Play",
  tryAgain: "Try again",
};
