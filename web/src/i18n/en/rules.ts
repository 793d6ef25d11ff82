import { expeditionRules } from "./expedition";

export const DINO_CREDITS = "A game by Giovanna Gennari Jungklaus and Isabella Garcia Fagioli.";

const dinoControls = {
  title: "How to move",
  text: "Click a neighbouring cell or use the pad. On a keyboard, use the numeric keypad, the arrows, or Q W E, A S D and Z X C; 5 or S captures or waits.",
  shows: "Two squares of nine keys, with 5 and S in the middle.",
};

export const rules = {
  page: { lesson: "Take the lesson", play: "Play", others: "The other games’ rules" },

  velha: {
    rules: {
      turns: {
        title: "Take turns",
        text: "Take turns marking one empty cell. X usually starts.",
        shows: "X marks the centre, and then O marks a corner.",
      },
      win: {
        title: "Three in a line",
        text: "The first to get three marks in a row, a column or a diagonal wins.",
        shows: "Three won games: by a row, by a column and by a diagonal.",
      },
      draw: {
        title: "A draw",
        text: "If the board fills up with no such line, the game is a draw.",
        shows: "A full board, where nobody has three in a line.",
      },
    },
    notes: [
      "Tic-tac-toe, or noughts and crosses, is Jogo da Velha in Brazil, and Velha for short.",
    ],
  },

  lig4: {
    rules: {
      drop: {
        title: "Drop a disc",
        text: "Red, with the star, starts. Take turns dropping one disc into a column that is not full; it falls to the lowest free space.",
        shows: "A red disc falls down the middle column and lands on a yellow one.",
      },
      win: {
        title: "Four in a line",
        text: "The first to line up four discs across, upright or diagonally wins.",
        shows: "Three lines of four: across, upright and diagonal.",
      },
      draw: {
        title: "A draw",
        text: "If the board fills up with no such line, the game is a draw.",
        shows: "A full board, where nobody has four in a line.",
      },
    },
    notes: ["Lig4 is four in a row; its name is Portuguese for “link four”."],
  },

  reversi: {
    rules: {
      start: {
        title: "Black starts",
        text: "Take turns placing one disc. The dots show where you may play.",
        shows: "Two black and two white discs in the middle, and dots on Black’s four moves.",
      },
      trap: {
        title: "Trap and flip",
        text: "Place a disc so that it traps a straight run of your rival’s discs between itself and another of yours. Every trapped disc flips to your colour.",
        shows:
          "Two white discs lie beside a black one. Black plays at the other end, and all four are black.",
      },
      directions: {
        title: "In any direction",
        text: "Across, upright and diagonal runs all count. One disc can flip several runs at once.",
        shows: "One black disc flips a row, a column and a diagonal together.",
      },
      mustFlip: {
        title: "Always flip",
        text: "A move must flip at least one disc.",
        shows: "Right: a cell that traps the white disc. Wrong: a cell that only touches it.",
      },
      pass: {
        title: "No move? You pass",
        text: "If you have no legal move, your turn passes automatically.",
        shows: "Black cannot trap a white disc in the corner, so White plays again.",
      },
      end: {
        title: "Most discs win",
        text: "The game ends when neither side can move. Whoever has more discs wins.",
        shows: "A full board, with more black discs than white ones.",
      },
    },
    notes: [] as string[],
  },

  dino: {
    rules: {
      goal: {
        title: "Egg, then fort",
        text: "Reach the egg of your colour and carry it to your fort.",
        shows:
          "An arrow leads from the red dino to its egg, and another from there to its fort in the corner.",
      },
      step: {
        title: "One step a turn",
        text: "On each turn, step to one of the eight cells around you, or wait.",
        shows: "A dino with eight arrows around it.",
      },
      capture: {
        title: "Capture the egg",
        text: "Once you are on your egg, spend a turn capturing it.",
        shows: "The dino sits on its egg, and then holds it.",
      },
      eggValue: {
        title: "Hurry!",
        text: "An egg is worth 100 points in round 1 and 10 fewer each round.",
        shows: "The egg is worth 100 points in round 1, 90 in round 2 and 80 in round 3.",
      },
      win: {
        title: "Who wins",
        text: "The game ends with the first round in which a dino gets home. If several do, the most points win. After round 30, nobody wins.",
        shows: "Two dinos reach their forts together. Red, with 110 points, beats Brown, with 60.",
      },
      boxes: {
        title: "Surprise boxes",
        text: "Each box hides food (+10), a rock (−10), a star (+50) or a meteor (−20).",
        shows: "The four surprises: food, a rock, a star and a meteor.",
      },
      meteor: {
        title: "Mind the meteor",
        text: "A meteor leaves a crater and sends you back to your start.",
        shows:
          "A dino is next to a box. Then the box is a crater, and the dino is back on its start.",
      },
      lava: {
        title: "Lava spreads",
        text: "After every round each volcano adds a cell of lava.",
        shows: "A volcano’s lava grows from two cells to three.",
      },
      star: {
        title: "Keep off the lava",
        text: "Stepping into lava kills you, unless you have a star to spend.",
        shows: "Wrong: bones in the lava. Right: a dino with a star steps into it.",
      },
      trapped: {
        title: "Don’t get walled in",
        text: "Without a star you also die when lava walls in you or your fort.",
        shows: "Lava all round a dino, and lava all round a fort.",
      },
      controls: dinoControls,
    },
    notes: [DINO_CREDITS],
  },

  "dino-expedition": {
    rules: { ...expeditionRules, controls: dinoControls },
    notes: [] as string[],
  },

  war: {
    rules: {
      round: {
        title: "Prepare, then watch",
        text: "Each round, Blue and Red buy pieces and place them at the same time. Then the pieces fight by themselves.",
        shows: "Blue’s pieces wait in their zone, and then meet a red Orc in the middle.",
      },
      match: {
        title: "Five trophies",
        text: "Five trophies win the match. After round 15, more trophies win.",
        shows: "Five golden trophies.",
      },
      start: {
        title: "Gold and hand",
        text: "You start with 10 gold and a hand of 8 slots.",
        shows: "Ten gold, and eight empty slots.",
      },
      shop: {
        title: "The shop",
        text: "Tap an offer to buy it. The shop shows the same three offers to both players; they never sell out, and change every round.",
        shows: "Three offers: a Knight for 2 gold, an Archer for 3 and a Wizard for 5.",
      },
      place: {
        title: "Place your army",
        text: "Place pieces in the three columns on your side, then press Ready. Pieces left in the hand do not fight. Online, your rival sees none of this until the battle.",
        shows:
          "Blue’s pieces stand in the three columns on the left, and Red’s in the three on the right.",
      },
      nearest: {
        title: "The nearest enemy",
        text: "Each piece goes for the nearest enemy.",
        shows: "A Knight goes for the Orc close by, and not for the Wizard far off.",
      },
      kinds: {
        title: "Four pieces",
        text: "Knights and Orcs fight hand to hand. Archers and Wizards shoot from afar.",
        shows: "A Knight, an Orc, an Archer and a Wizard.",
      },
      battle: {
        title: "Last side standing",
        text: "Every fallen enemy pays a bounty. The last side standing wins; after two minutes, the side with more life does.",
        shows: "A Knight stands by a fallen Orc, which pays 3 gold.",
      },
      income: {
        title: "After the battle",
        text: "The winner gains a trophy and 1 gold, the loser 3 gold; a draw pays 2 each. All pieces return to the hand at full life.",
        shows: "A win pays a trophy and 1 gold, a loss 3 gold and a draw 2.",
      },
      controls: {
        title: "Moving pieces",
        text: "Drag a piece to a cell, or tap one and then the other. Drag it back to your hand to recall it, or to the shop to sell it. Repeat sets your pieces out as in the last round.",
        shows: "An arrow takes a Knight from the hand to a cell of the field.",
      },
    },
    results: { win: "Win", loss: "Loss", draw: "Draw" },
    notes: [
      "Blue’s keys: C buy, X place, Z sell, W A S D move, Space confirm, E attributes, Q ready.",
      "Red’s keys: J buy, K place, L sell, arrows move, Enter confirm, N attributes, M ready.",
      "Placing a piece that is already on the field recalls it.",
    ],
  },
};
