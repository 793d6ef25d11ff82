import type { LessonWords } from "../../lessons/words";

const ROUTE_FAULTS = {
  waited: "Waiting loses a turn, and this is a race. Take a step!",
  died: "The lava got you! Without a star, keep off it and don’t get walled in.",
};

const RACE_FAULTS = {
  died: ROUTE_FAULTS.died,
  late: "You did not get home first. Make every step count!",
  fewer_points: "You got home, but another dino did too, with as many points or more.",
};

const BURNT = { burnt: "Ouch! Lava costs 30 points. Keep off it." };

const ARMY_FAULTS = {
  in_hand: "Pieces left in your hand don’t fight. Put them all on the field.",
  sold: "Selling gives back only part of the price. Keep your pieces and use them.",
  unspent: "Gold in your purse doesn’t fight. Buy more pieces before you press Ready.",
};

const BATTLE_FAULTS = {
  ...ARMY_FAULTS,
  exposed: "Red reached your Archers too soon. Put them to the left, behind your Knights.",
  apart: "Red won that one. Keep your pieces together in the middle rows, Knights in front.",
};

/** The lessons of the games that take the whole stage, which leaves room for about 90 letters. */
export const stageLessons = {
  dino: {
    title: "Dino World",
    summary: "Short routes, lava, boxes and the star.",
    steps: {
      step: {
        ask: "You are the red dino: take one step towards the red egg, on the left.",
        right: "One step closer! A slanted step goes just as far as a straight one.",
        faults: {
          ...ROUTE_FAULTS,
          detour: "That is no closer. The red egg is to the left of your dino.",
        },
      },
      egg: {
        ask: "Reach your egg in three steps, then press Capture.",
        right: "Got it! The sooner you capture your egg, the more points it is worth.",
        faults: {
          ...ROUTE_FAULTS,
          detour: "That way is longer. Go left with every step, and end on the egg.",
        },
      },
      fort: {
        ask: "Carry the egg to your red fort, in the top corner, in five steps.",
        right: "Home! The first dino to bring its egg to its fort wins.",
        faults: {
          ...ROUTE_FAULTS,
          detour: "That way is longer. Go up with every step, and end in the corner.",
        },
      },
      lava: {
        ask: "Lava blocks the way to your egg: find the shortest way round it.",
        right: "Safe! Lava grows every round, so look at the whole way before you step.",
        faults: {
          ...ROUTE_FAULTS,
          detour: "That is a dead end or a longer way. Go round just above the volcano.",
        },
      },
      box: {
        ask: "Brown is as near home as you, with 10 more points: open a blue box on your way and win.",
        right: "A star, +50! Boxes can also hurt, so risk one when you are behind.",
        faults: {
          ...RACE_FAULTS,
          late: "Brown got home first. You have only four steps: go up with each one.",
          fewer_points:
            "You arrived together, and Brown had more points. Step on the blue box on your way.",
        },
      },
      star: {
        ask: "Your star lets you step on lava once: use it to get home in four steps.",
        right: "What a shortcut! The star is spent, and the egg is home.",
        faults: {
          ...ROUTE_FAULTS,
          detour: "That way is longer. Cross where the lava is one cell thick: by the left edge.",
          died: "A star saves you only once. Cross just one cell of lava, by the left edge.",
        },
      },
      race: {
        ask: "Now the others run too: fetch your egg and be the first one home!",
        right: "You won a whole race! Short routes and an eye on the lava did it.",
        faults: RACE_FAULTS,
      },
    },
  },
  "dino-expedition": {
    title: "Dino World: the expedition",
    summary: "A new island every game, with fruit, cracks and bumps.",
    steps: {
      fruit: {
        ask: "On an expedition, points decide. You are the red dino: step on the fruit above you.",
        right: "Yum, +10! Fruit grows all over the island.",
        faults: { ...BURNT, missed: "No fruit there. It is just above the red dino." },
      },
      box: {
        ask: "Every box here is good: walk two steps to the left and open one.",
        right: "A star, +30! It also saves you from one burn. Boxes are worth a detour.",
        faults: { ...BURNT, missed: "The box is still shut. It is two steps to your left." },
      },
      crack: {
        ask: "You are on a crack, and it fills with lava this round: step to safe ground!",
        right: "Safe! Cracks always show where the lava goes next.",
        faults: {
          burnt: "Ouch! A burn costs 30 points. Step to a cell with no lava and no crack.",
          missed: "Step off the crack.",
        },
      },
      shortcut: {
        ask: "A crack is safe until it fills: cross one, reach the red egg in three steps and Capture.",
        right: "Just in time! The lava came after you had passed.",
        faults: { ...BURNT, missed: "That way is longer. Go down and left with every step." },
      },
      bump: {
        ask: "Brown is next to you, with more points: step towards Brown to bump it.",
        right: "You took 20 points! You can’t bump a dino that has fewer points than you.",
        faults: { ...BURNT, missed: "No bump. Brown is up and to the right of you." },
      },
      beach: {
        ask: "Take your egg round the lava to the red fort, in the top left corner.",
        right: "Home! Lava never reaches the beach, so it is always a safe way.",
        faults: {
          ...BURNT,
          missed: "That is a long way. Go below the lava, then up the left beach.",
        },
      },
      points: {
        ask: "Most points wins, not first home: eat three fruit on the way to your fort.",
        right: "You won! But don’t wander: your egg loses 5 points every round.",
        faults: {
          late: "Time ran out. Only a dino that gets home can win.",
          fewer_points:
            "You needed more points. Eat the two fruit on your left, then the next one up.",
        },
      },
    },
  },
  war: {
    title: "Medium War",
    summary: "Buy, place and fight, with a front line and a back line.",
    steps: {
      buy: {
        ask: "You are Blue: in the shop at the top, buy the Knight, who costs 2 gold.",
        right: "Bought! Now the Knight waits in your hand: the eight blue slots.",
        faults: {
          other_piece: "That is another piece. The Knight has a shield and costs 2 gold.",
        },
      },
      place: {
        ask: "Pick the Knight in your hand, then pick any cell on the blue side.",
        right: "In place! Only the pieces on the field will fight.",
        faults: {
          sold: "That sold your Knight. Pick it, then pick a blue cell of the field.",
        },
      },
      ready: {
        ask: "Your army is set: press Ready and watch it fight by itself.",
        right: "A trophy! Each battle you win gives one, and five win the match.",
        faults: BATTLE_FAULTS,
      },
      spend: {
        ask: "Build your own army: spend your gold, place every piece and press Ready.",
        right: "Victory! Gold only helps once it is a piece on the field.",
        faults: BATTLE_FAULTS,
      },
      front: {
        ask: "Orcs will come from the right: put both Knights in front of your Archers, then press Ready.",
        right: "That is a front line! Tough Knights take the blows while the Archers shoot.",
        faults: BATTLE_FAULTS,
      },
      back: {
        ask: "This army is back to front: move both Archers left, behind the Knights, then press Ready.",
        right: "Same pieces, better places! Archers shoot far, so they belong at the back.",
        faults: BATTLE_FAULTS,
      },
      reinforce: {
        ask: "Round 1 paid you 8 gold, but Red has grown too: buy more, place everyone and win again.",
        right: "Two trophies! Your pieces come back every round, so your army keeps growing.",
        faults: BATTLE_FAULTS,
      },
    },
  },
  "war-legends": {
    title: "Medium War: Legends",
    summary: "Reroll, merge, and let each piece’s ability work for you.",
    steps: {
      reroll: {
        ask: "You want a Wizard, but the shop has none: press its round arrow to reroll.",
        right: "There he is! A reroll costs 1 gold, and you get three a round.",
        faults: {
          other_piece: "That is no Wizard. Press the round arrow in the shop.",
        },
      },
      merge: {
        ask: "Two equal pieces make a stronger one: pick a Knight and press Merge.",
        right: "A star! Merging is free, and makes room in your hand.",
        faults: {
          sold: "That sold a Knight. Keep both: pick one, then press Merge.",
        },
      },
      shield: {
        ask: "Red has three Archers, and shields block arrows: buy three Knights, place them and fight.",
        right: "Shields up! Every piece has an ability: its “i” in the shop tells you which.",
        faults: {
          ...ARMY_FAULTS,
          other_piece: "Only Knights have shields. Buy three of them.",
          lost: "Red won that one. Try other cells, near the middle rows.",
        },
      },
      flight: {
        ask: "Red’s Wizards hide at the back, but Harpies fly: buy three, place them and fight.",
        right: "Caught! Harpies fly straight to the enemy’s back line.",
        faults: {
          ...ARMY_FAULTS,
          other_piece: "Only Harpies fly. Buy three of them.",
          lost: "Red won that one. Try other cells, near the middle rows.",
        },
      },
      burst: {
        ask: "Red’s spells also hit neighbours: leave a gap between your Wizards, then press Ready.",
        right: "Your spells hit two at once, and Red’s only one. Spread out against Wizards!",
        faults: {
          ...ARMY_FAULTS,
          bunched: "Each spell hit both of your Wizards. Leave an empty cell between them.",
          lost: "Red won that one. Try other cells, near the middle rows.",
        },
      },
      comeback: {
        ask: "You lost round 1, but the loser gets 4 gold: buy a Golem to guard your Archers, and win.",
        right: "What a comeback! A Golem takes the blows, and stuns whoever it hits.",
        faults: {
          ...ARMY_FAULTS,
          lost: "Put the Golem in front and the Archers far behind it, in the middle rows.",
        },
      },
    },
  },
} satisfies Record<string, LessonWords>;
