import type * as en from "../en/rules";

export const DINO_CREDITS = "Um jogo de Giovanna Gennari Jungklaus e Isabella Garcia Fagioli.";

export const rules = {
  velha: [
    "Cada um, na sua vez, marca uma casa vazia. Em geral, o X começa.",
    "Vence quem primeiro completar três marcas em uma linha, coluna ou diagonal.",
    "Se o tabuleiro encher sem ninguém conseguir, deu velha: é empate.",
  ],
  lig4: [
    "O vermelho, da estrela, começa. Cada um, na sua vez, solta uma ficha em uma coluna que não esteja cheia; ela cai até o espaço livre mais baixo.",
    "Vence quem primeiro alinhar quatro fichas na horizontal, na vertical ou na diagonal.",
    "Se o tabuleiro encher sem ninguém conseguir, é empate.",
  ],
  reversi: [
    "As pretas começam. Coloque uma peça de modo a cercar uma fileira de peças adversárias, em qualquer direção, entre ela e outra peça sua.",
    "Todas as peças cercadas viram para a sua cor. Cada jogada precisa virar pelo menos uma.",
    "Se você não tiver jogada, a vez passa automaticamente.",
    "A partida acaba quando ninguém pode jogar. Vence quem tiver mais peças.",
  ],
  dino: [
    "Chegue ao ovo da sua cor, gaste uma jogada para capturá-lo e leve-o ao seu forte. A cada jogada, ande para uma das oito casas ao redor ou espere.",
    "O jogo acaba na primeira rodada em que um dino chega ao forte. Se vários chegarem, vence quem tiver mais pontos. O ovo vale 100 pontos na rodada 1 e 10 a menos a cada rodada. Depois da rodada 30, ninguém vence.",
    "Cada surpresa esconde comida (+10), pedra (−10), estrela (+50) ou meteoro (−20), que abre uma cratera e manda você de volta ao início.",
    "Ao fim de cada rodada, cada vulcão solta mais uma casa de lava. Pisar na lava mata, a menos que você tenha uma estrela para gastar. Sem estrela, você também morre se a lava cercar você ou o seu forte.",
    "Clique em uma casa vizinha ou use as setas da tela. No teclado, use o teclado numérico, as setas ou Q W E, A S D e Z X C; 5 ou S captura ou espera.",
    DINO_CREDITS,
  ],
  war: [
    "A cada rodada, Azul e Vermelho compram e posicionam peças ao mesmo tempo, e depois elas lutam sozinhas. Cinco troféus vencem a partida. Após a rodada 15, vence quem tiver mais troféus.",
    "Você começa com 10 de ouro e uma mão de 8 espaços. O banco mostra as mesmas três ofertas aos dois; elas nunca se esgotam e mudam a cada rodada. Posicione as peças nas três colunas do seu lado e aperte Pronto; as que ficam na mão não lutam. Online, o rival só vê tudo isso na batalha.",
    "Cada peça ataca o inimigo mais próximo. Cavaleiros e Orcs lutam corpo a corpo; Arqueiras e Magos atiram de longe. Cada inimigo derrubado rende uma recompensa. Vence o lado que ficar de pé; após dois minutos, o que tiver mais vida.",
    "Quem vence ganha um troféu e 1 de ouro; quem perde, 3 de ouro; o empate rende 2 para cada um. Todas as peças voltam à mão com a vida cheia.",
    "Toque em uma oferta para comprá-la. Arraste uma peça até uma casa, ou toque em uma e depois na outra. Arraste-a de volta à mão para retirá-la, ou até o banco para vendê-la. Repetir posiciona as peças como na última rodada.",
    "Teclas do Azul: C compra, X posiciona, Z vende, W A S D movem, Espaço confirma, E atributos, Q pronto. Teclas do Vermelho: J compra, K posiciona, L vende, setas movem, Enter confirma, N atributos, M pronto. Posicionar uma peça que já está em campo a retira.",
  ],
} satisfies typeof en.rules;
