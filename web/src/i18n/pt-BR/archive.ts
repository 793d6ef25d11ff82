import type * as en from "../en/archive";

const games = (count: number) =>
  count === 1 ? "1 partida" : `${count.toLocaleString("pt-BR")} partidas`;

export const archive = {
  explorer: "Explorador de aberturas",
  source: "Quais partidas",
  sources: { archive: "Acervo", club: "Clube" },
  opening: "Abertura:",
  move: "Jogada",
  games: "Partidas",
  results: { wins: "Venceu", draws: "Empate", losses: "Perdeu" },
  moveInWords: (move, all) =>
    `Jogar ${move}. ${games(all.games)}: venceu ${all.wins}, empatou ${all.draws}, perdeu ${all.losses}`,
  sameAs: (moves) => `Aqui é o mesmo que ${moves}`,
  examples: "Abra uma destas partidas",
  scores: { first: "1–0", second: "0–1", draw: "½–½", unknown: "" },
  noGames: {
    archive: "O acervo ainda não tem partidas deste jogo. Um administrador pode incluir algumas.",
    club: "Ninguém terminou uma partida pública deste jogo ainda. Jogue uma, e ela aparece aqui.",
  },
  neverPlayed:
    "Nenhuma partida seguiu desta posição. Volte uma jogada para ver o que outros jogaram.",
  tooDeep: (moves) => `O explorador só conhece as ${moves} primeiras jogadas de cada partida.`,

  tab: "Acervo",
  title: "O acervo de partidas",
  about:
    "Os jogadores consultam estas partidas no explorador, no tabuleiro de análise. Inclua arquivos WTHOR, PGN ou GGF, ou listas com uma partida por linha. Uma partida que já está aqui não entra de novo.",
  game: "Jogo",
  holds: (count) => `O acervo tem ${games(count)}.`,
  withCompanions: (names) => `Para ter os nomes de jogadores e torneios, escolha também ${names}.`,
  choose: "Escolher arquivos",
  onlyCompanions: "Estes arquivos só têm nomes. Escolha-os junto com os arquivos de partidas.",
  reading: (file, number, count) => `Lendo ${file} (${number} de ${count})`,
  stop: "Parar depois deste arquivo",
  totals: (added, known, skipped) =>
    `Novas: ${games(added)}. Já estavam aqui: ${known.toLocaleString("pt-BR")}. Puladas: ${skipped}.`,
  tooLarge: (mib) =>
    `Ele passa de ${mib} MiB. Divida-o, ou use “tabuleiro archive import” no servidor.`,
  noGameIn: "Não foi possível ler nenhuma partida nele.",
  place: (game, line) => `Partida ${game}${line ? `, linha ${line}` : ""}:`,
  atMove: (move) => `na jogada ${move},`,
  moreSkipped: (count) => `E mais ${count}.`,
  empty: "Esvaziar o acervo",
  emptyWarning: (count, game) =>
    `Isto tira do acervo ${games(count)} de ${game}. As partidas do próprio clube ficam.`,
} satisfies typeof en.archive;
