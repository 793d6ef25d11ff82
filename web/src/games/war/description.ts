import type { Translations } from "../../i18n/language";
import type { GameStrings } from "../game";
import { strings } from "./strings";

export const TITLE = "Medium War";
export const AUTHORS = ["Felipe Pacheco Manoel", "Cristiano Sampaio Pinheiro"];

export const description: Translations<GameStrings> = {
  en: {
    name: TITLE,
    tagline: "Hire an army, set it out in secret and watch it fight.",
    sides: strings.en.sides,
    timedOut: (name) => `${name}: out of time last round.`,
    simultaneous: {
      sharedScreen: "Both at once, side by side",
      yourTurn: "Prepare your army",
      turnOf: (names, count) => (count > 1 ? "Both sides prepare" : `${names} is preparing`),
    },
    options: {
      figures: { label: "Piece attributes", values: { classic: "Classic", balanced: "Balanced" } },
    },
    rules: [
      "Each round, Blue and Red buy pieces and place them at the same time, then the pieces fight by themselves. Five trophies win the match. After round 15, more trophies win.",
      "You start with 10 gold and a hand of 8 slots. The shop shows the same three offers to both players; they never sell out, and change every round. Place pieces in the three columns on your side, then press Ready; pieces left in the hand do not fight. Online, your rival sees none of this until the battle.",
      "Each piece goes for the nearest enemy. Knights and Orcs fight hand to hand; Archers and Wizards shoot from afar. Every fallen enemy pays a bounty. The last side standing wins; after two minutes, the side with more life does.",
      "The winner gains a trophy and 1 gold, the loser 3 gold; a draw pays 2 each. All pieces return to the hand at full life.",
      "Tap an offer to buy it. Drag a piece to a cell, or tap one and then the other. Drag it back to your hand to recall it, or to the shop to sell it. Repeat sets your pieces out as in the last round.",
      "Blue’s keys: C buy, X place, Z sell, W A S D move, Space confirm, E attributes, Q ready. Red’s keys: J buy, K place, L sell, arrows move, Enter confirm, N attributes, M ready. Placing a piece that is already on the field recalls it.",
    ],
  },
  "pt-BR": {
    name: TITLE,
    tagline: "Contrate um exército, posicione-o em segredo e assista à luta.",
    sides: strings["pt-BR"].sides,
    timedOut: (name) => `${name}: o tempo acabou na rodada anterior.`,
    simultaneous: {
      sharedScreen: "Os dois juntos, lado a lado",
      yourTurn: "Prepare seu exército",
      turnOf: (names, count) => (count > 1 ? "Os dois se preparam" : `${names} se prepara`),
    },
    options: {
      figures: {
        label: "Atributos das peças",
        values: { classic: "Clássicos", balanced: "Equilibrados" },
      },
    },
    rules: [
      "A cada rodada, Azul e Vermelho compram e posicionam peças ao mesmo tempo, e depois elas lutam sozinhas. Cinco troféus vencem a partida. Após a rodada 15, vence quem tiver mais troféus.",
      "Você começa com 10 de ouro e uma mão de 8 espaços. O banco mostra as mesmas três ofertas aos dois; elas nunca se esgotam e mudam a cada rodada. Posicione as peças nas três colunas do seu lado e aperte Pronto; as que ficam na mão não lutam. Online, o rival só vê tudo isso na batalha.",
      "Cada peça ataca o inimigo mais próximo. Cavaleiros e Orcs lutam corpo a corpo; Arqueiras e Magos atiram de longe. Cada inimigo derrubado rende uma recompensa. Vence o lado que ficar de pé; após dois minutos, o que tiver mais vida.",
      "Quem vence ganha um troféu e 1 de ouro; quem perde, 3 de ouro; o empate rende 2 para cada um. Todas as peças voltam à mão com a vida cheia.",
      "Toque em uma oferta para comprá-la. Arraste uma peça até uma casa, ou toque em uma e depois na outra. Arraste-a de volta à mão para retirá-la, ou até o banco para vendê-la. Repetir posiciona as peças como na última rodada.",
      "Teclas do Azul: C compra, X posiciona, Z vende, W A S D movem, Espaço confirma, E atributos, Q pronto. Teclas do Vermelho: J compra, K posiciona, L vende, setas movem, Enter confirma, N atributos, M pronto. Posicionar uma peça que já está em campo a retira.",
    ],
  },
};
