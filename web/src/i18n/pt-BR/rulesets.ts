import type * as en from "../en/rulesets";

export const rulesets = {
  label: "Regras",
  classic: "Clássico",
  suggested: "Experimente!",
  lesson: "Aprender",
  pitches: {
    dino: "A corrida original: chegue primeiro, e vivo.",
    "dino-expedition": "Uma ilha nova a cada jogo, com frutas e empurrões. Ninguém morre.",
    war: "As quatro peças originais.",
    "war-legends": "Mais peças, cada uma com um poder, e fusões.",
  },
} satisfies typeof en.rulesets;
