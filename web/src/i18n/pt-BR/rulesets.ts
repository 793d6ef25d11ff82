import type * as en from "../en/rulesets";

export const rulesets = {
  label: "Regras",
  classic: "Clássicas",
  suggested: "Experimente!",
  lesson: "Aprender",
  pitches: {
    dino: "A corrida original, sempre na mesma ilha.",
    "dino-expedition": "Ilha nova a cada jogo, com frutas e empurrões.",
    war: "As quatro peças originais.",
    "war-legends": "Oito peças, cada uma com um poder.",
  },
} satisfies typeof en.rulesets;
