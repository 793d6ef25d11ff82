import type * as en from "../en/exchange";

export const exchange = {
  pasteTitle: "Colar uma partida",
  pasteLabel: "Jogadas, uma posição ou o registro de uma partida",
  pasteHelp: "Colunas do Lig4 (4453), casas da Velha (4081) ou Reversi como f5d6c3, GGF ou OBF.",
  open: "Abrir",
  chooseFile: "Escolher arquivo",
  readAs: (game) => `Ler como ${game}`,
  atMove: (game, move) => `${game}, jogada ${move}:`,
  flaws: {
    not_a_move: "não é uma jogada.",
    ambiguous:
      "pode ser jogada ou outra coisa, como um placar ou outra partida. Escreva uma partida por linha, separando todas as jogadas do mesmo jeito.",
    illegal_move: "não é permitida nesse ponto.",
    after_the_end: "vem depois do fim da partida.",
    needless_pass: "passa a vez de quem ainda pode jogar.",
    wrong_side: "foi jogada pelo lado que não tem a vez.",
    bad_board: "não é um tabuleiro completo seguido do lado que joga.",
    bad_record: "é onde o registro se interrompe ou perde o formato.",
    other_rules: "indica outro jogo, tabuleiro ou variante.",
  },
  legal: "Jogadas válidas nesse ponto:",
  example: "Um exemplo do formato:",
  leftOut: "O texto tem mais de uma partida.",
  openFirst: "Abrir a primeira",
  exportTitle: "Exportar",
  formats: {
    columns: "Colunas",
    cells: "Casas",
    transcript: "Transcrição",
    ggf: "Registro GGF",
    obf: "Posição OBF",
    link: "Link desta análise",
  },
  copy: (format) => `Copiar: ${format}`,
  copied: "Copiado",
  download: (format) => `Baixar: ${format}`,
} satisfies typeof en.exchange;
