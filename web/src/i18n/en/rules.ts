export const DINO_CREDITS = "A game by Giovanna Gennari Jungklaus and Isabella Garcia Fagioli.";

export const rules = {
  velha: [
    "Tic-tac-toe, or noughts and crosses, is Jogo da Velha in Brazil, and Velha for short.",
    "Take turns marking one empty cell. X usually starts.",
    "The first to get three marks in a row, a column or a diagonal wins.",
    "If the board fills up with no such line, the game is a draw.",
  ],
  lig4: [
    "Lig4 is four in a row; its name is Portuguese for “link four”.",
    "Red, with the star, starts. Take turns dropping one disc into a column that is not full; it falls to the lowest free space.",
    "The first to line up four discs across, upright or diagonally wins.",
    "If the board fills up with no such line, the game is a draw.",
  ],
  reversi: [
    "Black starts. Place a disc so that it traps a straight run of your rival's discs, in any direction, between itself and another of yours.",
    "Every trapped disc flips to your colour. A move must flip at least one.",
    "If you have no legal move, your turn passes automatically.",
    "The game ends when neither side can move. Whoever has more discs wins.",
  ],
  dino: [
    "Reach the egg of your colour, spend a turn capturing it, and carry it to your fort. On each turn, step to one of the eight cells around you, or wait.",
    "The game ends with the first round in which a dino gets home. If several do, the most points win. An egg is worth 100 points in round 1 and 10 fewer each round. After round 30, nobody wins.",
    "Each box hides food (+10), a rock (−10), a star (+50) or a meteor (−20), which leaves a crater and sends you back to your start.",
    "After every round each volcano adds a cell of lava. Stepping into lava kills you, unless you have a star to spend. Without a star you also die when lava walls in you or your fort.",
    "Click a neighbouring cell or use the pad. On a keyboard, use the numeric keypad, the arrows, or Q W E, A S D and Z X C; 5 or S captures or waits.",
    DINO_CREDITS,
  ],
  war: [
    "Each round, Blue and Red buy pieces and place them at the same time, then the pieces fight by themselves. Five trophies win the match. After round 15, more trophies win.",
    "You start with 10 gold and a hand of 8 slots. The shop shows the same three offers to both players; they never sell out, and change every round. Place pieces in the three columns on your side, then press Ready; pieces left in the hand do not fight. Online, your rival sees none of this until the battle.",
    "Each piece goes for the nearest enemy. Knights and Orcs fight hand to hand; Archers and Wizards shoot from afar. Every fallen enemy pays a bounty. The last side standing wins; after two minutes, the side with more life does.",
    "The winner gains a trophy and 1 gold, the loser 3 gold; a draw pays 2 each. All pieces return to the hand at full life.",
    "Tap an offer to buy it. Drag a piece to a cell, or tap one and then the other. Drag it back to your hand to recall it, or to the shop to sell it. Repeat sets your pieces out as in the last round.",
    "Blue’s keys: C buy, X place, Z sell, W A S D move, Space confirm, E attributes, Q ready. Red’s keys: J buy, K place, L sell, arrows move, Enter confirm, N attributes, M ready. Placing a piece that is already on the field recalls it.",
  ],
};
