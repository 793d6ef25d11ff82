import type { DailyWords } from "../../daily/words";

const words: Record<string, DailyWords> = {
  dino: {
    title: "Island of the day",
    task: "Bring your egg home with the most points. The boxes stay the same all day.",
    score: (points) => `${points} pts`,
    result: (points) => `${points} points`,
    firstStar: "Bring the egg home",
    reach: (points) => `Get home with ${points} points`,
    succeeded: "The egg is home!",
    failed: "The egg did not get home",
    advice: "Points count only if you get your egg and reach your fort before the last round ends.",
    retry: "Try another route",
  },
  war: {
    title: "Army of the day",
    task: "Beat Red’s army with the least gold. Where each piece stands matters.",
    score: (gold) => `${gold} gold`,
    result: (gold) => `It cost ${gold} gold`,
    firstStar: "Beat the army",
    reach: (gold) => `Win with ${gold} gold or less`,
    succeeded: "Victory!",
    failed: "Not this time",
    advice: "Move a piece, swap one or add another. The Report shows what each one did.",
    retry: "Change my army",
  },
};

export const daily = {
  title: "Daily challenges",
  lead: "The same for the whole club. Try as often as you like: your best counts.",
  all: "All of today’s challenges",
  play: "Play",
  improve: "Beat my best",
  goals: "Goals",
  stars: (count: number, isEarned: boolean) =>
    `${count === 1 ? "1 star" : `${count} stars`}${isEarned ? "" : " to earn"}`,
  par: (score: string) => `The robot’s best: ${score}`,
  streak: (days: number) =>
    days === 1 ? "Done today. Come back tomorrow!" : `${days} days in a row!`,
  keepStreak: (days: number) => `Do today’s to make it ${days + 1} days in a row.`,

  table: "Today’s best",
  nobodyYet: "Nobody is on the table yet. Be the first!",
  guestPlace: (place: number) =>
    `Log in or sign up at the top of the page, and you take place ${place} on the table.`,
  yesterday: (nickname: string) => `Yesterday’s winner: ${nickname}`,

  newBest: "Your new best!",
  bestStands: (score: string) => `Your best today is still ${score}.`,
  nextStar: (goal: string) => `Next star: ${goal.toLowerCase()}.`,
  tryPar: (score: string) => `The robot did it with ${score}. Can you?`,
  matchedPar: "You matched the robot!",
  beatPar: "You beat the robot!",

  isYesterdays: "This one is yesterday’s now.",
  countsForYesterday: "It counts for yesterday.",
  newDayCame: "A new challenge is here!",
  newDay: "Today’s",

  words,
};

export const warDaily = {
  yours: "Yours",
  theirs: "Red’s",
  star: "Star",
  remove: "Remove",
  withStar: (life: number, damage: number, price: number) =>
    `Star, for ${price} gold: life ${life}, damage ${damage}.`,
  begin: "Pick a piece, then a blue cell. Tap a red piece to read its card.",
  goOn: "Tap a piece of yours to move it, give it a star or remove it.",
  tooMany: (most: number) => `An army has ${most} pieces at most. A star makes one stronger.`,
};
