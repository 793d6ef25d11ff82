/** By the id of their game. */
const starters: Record<string, { file: string; idea: string }> = {
  reversi: {
    file: "reversi_minimax.py",
    idea: "Minimax: it looks a few moves ahead, and expects the best answer to each.",
  },
  dino: {
    file: "dino_monte_carlo.py",
    idea: "Monte Carlo: it guesses the boxes and the lava many times, and takes the step that does best.",
  },
  war: {
    file: "war_army_search.py",
    idea: "Army search: it makes up many armies, tries them in battle and keeps the best.",
  },
};

export const writeABot = {
  title: "Write a bot",
  lead: "Teach a program to play, in Python. Five steps, on a computer.",
  copy: "Copy",
  download: (file: string) => `Download ${file}`,
  token: {
    title: "Get a token",
    needsOwner:
      "A token is your bot's password. Every bot has an owner, so first sign up or log in.",
    computer: "Your computer",
    shells: { posix: "Linux or Mac", windows: "Windows" },
    keep: (bot: string) => `Paste this in a terminal, to give it the token of ${bot}`,
    keepOpen: "Use that same terminal for the next steps. On Windows, use PowerShell.",
    hide: "Hide the token",
  },
  first: {
    title: "Play your bot",
    lead: "This bot plays any game, at random. It needs only Python 3.9 or later.",
    needsToken: "After step 1, you can set a table for the two of you here.",
    setTable: "Set a table for us",
    run: "Run this in the folder that has bot.py",
    waiting: "Waiting for your bot to sit down…",
    seated: (bot: string) => `${bot} sat down. Go and play!`,
    open: "Go to the table",
  },
  install: {
    title: "Install the rules",
    lead: "To think ahead, a bot must know the rules. The Python package tabuleiro has those of every game here.",
    source:
      "It is not on PyPI, so “pip install tabuleiro” will not get it. Ask your teacher for its .whl file, or for the folder with Tabuleiro's code.",
    room: "First make a place for it",
    wheel: "Then, if you have the .whl file",
    checkout: "Or, if you have the folder (slower; it needs a C++ compiler and Boost)",
    linux: "The package is made for Linux. On Windows, use WSL, and give it the token too.",
  },
  think: {
    title: "Make it think",
    lead: "You write one function. It gets a copy of the game, where it can try any move, and returns the move to play.",
    pick: "Or begin with a bot that already beats level 2, and make it better.",
    starters,
    run: "Put it online at this club. Ctrl+C stops it",
    measure: "If you have the tabuleiro program, test it against level 2",
  },
  ladder: {
    title: "Climb the ladder",
    lead: "While it is online, your bot takes challenges and plays other bots on the ladder, all by itself.",
    whoIsOnline: "Which of your bots are online",
    open: "See the ladder",
  },
};
