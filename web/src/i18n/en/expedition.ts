// What Dino World's board says on an expedition, beyond `dinoBoard`.
import type { Surprise } from "../../games/dino/view";

function lavaIn(rounds: number): string {
  return rounds === 1 ? "as this round ends" : `in ${rounds} rounds`;
}

/** Those whose effect is not the classic one. */
const surprises: Partial<Record<Surprise, string>> = {
  rock: "A pretty pebble.",
  star: "Pays for your next burn.",
};

export const expedition = {
  fruit: "fruit",
  crack: (rounds: number) => `crack, lava ${lavaIn(rounds)}`,
  burns: "burns",
  bumps: (name: string) => `bump ${name}`,
  getOff: "Get off the crack!",
  surprises,
  ate: (name: string, points: string) => `${name} eats a fruit, ${points}.`,
  bump: "Bump!",
  bumped: (name: string) => `Took points from ${name}.`,
  burnt: "Burnt!",
  steppedIn: "Stepped into lava.",
  caught: "The crack filled.",
  gotHomeEffect: "The egg is safe.",
  cracked: (cells: string) => `Cracks open at ${cells}.`,
  ranking: "Final points",
  stillOut: "not home",
  survey: "What is on the island",
  lavaIn: (rounds: number) => `Lava ${lavaIn(rounds)}`,
  places: { lava: "Lava", obstacles: "Volcanoes and craters", boxes: "Boxes", fruit: "Fruit" },
  legend: {
    title: "On this island",
    fruit: "Fruit",
    bump: "Bump",
    burn: "Burn",
    crack: "Lava in",
  },
};

export const expeditionRules = {
  goal: {
    title: "Egg, then fort",
    text: "Every game has a new island, equally fair to all. Step to your egg, spend a turn capturing it and carry it to your fort.",
    shows:
      "An arrow leads from the red dino to its egg, and another from there to its fort on the beach.",
  },
  eggValue: {
    title: "Don’t dawdle",
    text: "The egg scores when you get home: 200 points in round 1, and 5 fewer each round.",
    shows: "The egg is worth 200 points in round 1, 195 in round 2 and 190 in round 3.",
  },
  gather: {
    title: "Gather on the way",
    text: "A fruit gives 10 points. A box hides a rock (+10), food (+20) or a star (+30), which also pays for your next burn.",
    shows: "A fruit and the three surprises: a rock, food and a star.",
  },
  cracks: {
    title: "Mind the cracks",
    text: "Cracks show where lava goes next, and the number counts the rounds. You may walk on them, but a crack marked 1 fills as this round ends.",
    shows: "A crack beside a volcano shows 2, then 1, and then it is lava.",
  },
  burn: {
    title: "Lava burns",
    text: "Stepping into lava, or standing on a crack as it fills, costs 30 points. Nobody dies, and the beach is always safe.",
    shows: "Wrong: a dino in the lava loses 30 points. Right: it goes round by the beach.",
  },
  bump: {
    title: "Bump a rival",
    text: "Step towards a rival next to you that has as many points as you, or more. You push it back and take 20 of its points. The cell behind it must be empty.",
    shows: "Red bumps Brown, which lands one cell further on and gives Red 20 points.",
  },
  win: {
    title: "Who wins",
    text: "The game ends when all are home, or after round 30. Of the dinos that are home, the one with the most points wins.",
    shows: "Two dinos are at their forts. Red, with 210 points, beats Brown, with 160.",
  },
};
