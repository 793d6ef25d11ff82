import type * as en from "../en/rules";
import { expeditionRules } from "./expedition";

export const DINO_CREDITS = "Um jogo de Giovanna Gennari Jungklaus e Isabella Garcia Fagioli.";

const dinoControls = {
  title: "Como andar",
  text: "Clique em uma casa vizinha ou use as setas da tela. No teclado, use o teclado numérico, as setas ou Q W E, A S D e Z X C; 5 ou S captura ou espera.",
  shows: "Dois quadrados de nove teclas, com 5 e S no meio.",
};

export const rules = {
  page: { lesson: "Fazer a lição", play: "Jogar", others: "Regras dos outros jogos" },

  velha: {
    rules: {
      turns: {
        title: "Um de cada vez",
        text: "Cada um, na sua vez, marca uma casa vazia. Em geral, o X começa.",
        shows: "O X marca o centro, e depois o O marca um canto.",
      },
      win: {
        title: "Três em linha",
        text: "Vence quem primeiro completar três marcas em uma linha, coluna ou diagonal.",
        shows: "Três vitórias: em uma linha, em uma coluna e em uma diagonal.",
      },
      draw: {
        title: "Deu velha",
        text: "Se o tabuleiro encher sem ninguém conseguir, deu velha: é empate.",
        shows: "Um tabuleiro cheio, em que ninguém tem três em linha.",
      },
    },
    notes: [],
  },

  lig4: {
    rules: {
      drop: {
        title: "Solte uma ficha",
        text: "O vermelho, da estrela, começa. Cada um, na sua vez, solta uma ficha em uma coluna que não esteja cheia; ela cai até o espaço livre mais baixo.",
        shows: "Uma ficha vermelha cai pela coluna do meio e para em cima de uma amarela.",
      },
      win: {
        title: "Quatro em linha",
        text: "Vence quem primeiro alinhar quatro fichas na horizontal, na vertical ou na diagonal.",
        shows: "Três linhas de quatro: na horizontal, na vertical e na diagonal.",
      },
      draw: {
        title: "Empate",
        text: "Se o tabuleiro encher sem ninguém conseguir, é empate.",
        shows: "Um tabuleiro cheio, em que ninguém tem quatro em linha.",
      },
    },
    notes: [],
  },

  reversi: {
    rules: {
      start: {
        title: "As pretas começam",
        text: "Cada um, na sua vez, coloca uma peça. Os pontinhos mostram onde você pode jogar.",
        shows:
          "Duas peças pretas e duas brancas no meio, e pontinhos nas quatro jogadas das pretas.",
      },
      trap: {
        title: "Cerque e vire",
        text: "Coloque uma peça de modo a cercar uma fileira de peças adversárias entre ela e outra peça sua. Todas as peças cercadas viram para a sua cor.",
        shows:
          "Duas peças brancas estão ao lado de uma preta. As pretas jogam na outra ponta, e as quatro ficam pretas.",
      },
      directions: {
        title: "Em qualquer direção",
        text: "Vale na horizontal, na vertical e na diagonal. Uma única peça pode virar várias fileiras de uma vez.",
        shows: "Uma peça preta vira uma linha, uma coluna e uma diagonal ao mesmo tempo.",
      },
      mustFlip: {
        title: "Sempre vire",
        text: "Cada jogada precisa virar pelo menos uma peça.",
        shows: "Certo: uma casa que cerca a peça branca. Errado: uma casa que só encosta nela.",
      },
      pass: {
        title: "Sem jogada? Passa",
        text: "Se você não tiver jogada, a vez passa automaticamente.",
        shows:
          "As pretas não conseguem cercar a peça branca do canto, então as brancas jogam de novo.",
      },
      end: {
        title: "Vence quem tem mais",
        text: "A partida acaba quando ninguém pode jogar. Vence quem tiver mais peças.",
        shows: "Um tabuleiro cheio, com mais peças pretas do que brancas.",
      },
    },
    notes: [],
  },

  dino: {
    rules: {
      goal: {
        title: "Ovo, depois forte",
        text: "Chegue ao ovo da sua cor e leve-o ao seu forte.",
        shows:
          "Uma seta vai do dino vermelho até o ovo dele, e outra vai dali até o forte, no canto.",
      },
      step: {
        title: "Um passo por vez",
        text: "A cada jogada, ande para uma das oito casas ao redor ou espere.",
        shows: "Um dino com oito setas ao redor.",
      },
      capture: {
        title: "Capture o ovo",
        text: "Quando estiver em cima do seu ovo, gaste uma jogada para capturá-lo.",
        shows: "O dino senta no ovo e depois o segura.",
      },
      eggValue: {
        title: "Depressa!",
        text: "O ovo vale 100 pontos na rodada 1 e 10 a menos a cada rodada.",
        shows: "O ovo vale 100 pontos na rodada 1, 90 na rodada 2 e 80 na rodada 3.",
      },
      win: {
        title: "Quem vence",
        text: "O jogo acaba na primeira rodada em que um dino chega ao forte. Se vários chegarem, vence quem tiver mais pontos. Depois da rodada 30, ninguém vence.",
        shows:
          "Dois dinos chegam juntos aos seus fortes. O vermelho, com 110 pontos, vence o marrom, com 60.",
      },
      boxes: {
        title: "Surpresas",
        text: "Cada surpresa esconde comida (+10), pedra (−10), estrela (+50) ou meteoro (−20).",
        shows: "As quatro surpresas: comida, pedra, estrela e meteoro.",
      },
      meteor: {
        title: "Cuidado com o meteoro",
        text: "O meteoro abre uma cratera e manda você de volta ao início.",
        shows:
          "Um dino está ao lado de uma surpresa. Depois, ela virou cratera, e o dino voltou ao início.",
      },
      lava: {
        title: "A lava avança",
        text: "Ao fim de cada rodada, cada vulcão solta mais uma casa de lava.",
        shows: "A lava de um vulcão cresce de duas casas para três.",
      },
      star: {
        title: "Não pise na lava",
        text: "Pisar na lava mata, a menos que você tenha uma estrela para gastar.",
        shows: "Errado: ossos na lava. Certo: um dino com estrela pisa nela.",
      },
      trapped: {
        title: "Não fique cercado",
        text: "Sem estrela, você também morre se a lava cercar você ou o seu forte.",
        shows: "Lava em volta de um dino, e lava em volta de um forte.",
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
        title: "Prepare e assista",
        text: "A cada rodada, Azul e Vermelho compram e posicionam peças ao mesmo tempo. Depois elas lutam sozinhas.",
        shows: "As peças do Azul esperam no lado dele e depois encontram um Orc vermelho no meio.",
      },
      match: {
        title: "Cinco troféus",
        text: "Cinco troféus vencem a partida. Após a rodada 15, vence quem tiver mais troféus.",
        shows: "Cinco troféus dourados.",
      },
      start: {
        title: "Ouro e mão",
        text: "Você começa com 10 de ouro e uma mão de 8 espaços.",
        shows: "Dez de ouro e oito espaços vazios.",
      },
      shop: {
        title: "O banco",
        text: "Toque em uma oferta para comprá-la. O banco mostra as mesmas três ofertas aos dois; elas nunca se esgotam e mudam a cada rodada.",
        shows: "Três ofertas: um Cavaleiro por 2 de ouro, uma Arqueira por 3 e um Mago por 5.",
      },
      place: {
        title: "Monte o exército",
        text: "Posicione as peças nas três colunas do seu lado e aperte Pronto. As que ficam na mão não lutam. Online, o rival só vê tudo isso na batalha.",
        shows:
          "As peças do Azul ficam nas três colunas da esquerda, e as do Vermelho nas três da direita.",
      },
      nearest: {
        title: "O inimigo mais próximo",
        text: "Cada peça ataca o inimigo mais próximo.",
        shows: "Um Cavaleiro ataca o Orc que está perto, e não o Mago que está longe.",
      },
      kinds: {
        title: "Quatro peças",
        text: "Cavaleiros e Orcs lutam corpo a corpo. Arqueiras e Magos atiram de longe.",
        shows: "Um Cavaleiro, um Orc, uma Arqueira e um Mago.",
      },
      battle: {
        title: "Quem fica de pé",
        text: "Cada inimigo derrubado rende uma recompensa. Vence o lado que ficar de pé; após dois minutos, o que tiver mais vida.",
        shows: "Um Cavaleiro de pé ao lado de um Orc caído, que rende 3 de ouro.",
      },
      income: {
        title: "Depois da batalha",
        text: "Quem vence ganha um troféu e 1 de ouro; quem perde, 3 de ouro; o empate rende 2 para cada um. Todas as peças voltam à mão com a vida cheia.",
        shows: "A vitória rende um troféu e 1 de ouro; a derrota, 3 de ouro; o empate, 2.",
      },
      controls: {
        title: "Como mover as peças",
        text: "Arraste uma peça até uma casa, ou toque em uma e depois na outra. Arraste-a de volta à mão para retirá-la, ou até o banco para vendê-la. Repetir posiciona as peças como na última rodada.",
        shows: "Uma seta leva um Cavaleiro da mão até uma casa do campo.",
      },
    },
    results: { win: "Vitória", loss: "Derrota", draw: "Empate" },
    notes: [
      "Teclas do Azul: C compra, X posiciona, Z vende, W A S D movem, Espaço confirma, E atributos, Q pronto.",
      "Teclas do Vermelho: J compra, K posiciona, L vende, setas movem, Enter confirma, N atributos, M pronto.",
      "Posicionar uma peça que já está em campo a retira.",
    ],
  },
} satisfies typeof en.rules;
