// The choice between a game's classic rules and a variant.
export const rulesets = {
  label: "Rules",
  classic: "Classic",
  suggested: "Try this!",
  lesson: "Learn how",
  /** By the ruleset's id. Each must fit three short lines on a phone. */
  pitches: {
    dino: "The original race, always on the same island.",
    "dino-expedition": "A new island every game, with fruit and bumps.",
    war: "The original four pieces.",
    "war-legends": "Eight pieces, each with an ability.",
  },
};
