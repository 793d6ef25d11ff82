import type * as en from "../en/classes";

const counted = (count: number, one: string, many = `${one}s`) =>
  `${count} ${count === 1 ? one : many}`;

export const card = {
  title: "Entre com seu cartão",
  code: "Código do cartão",
  codeHint: "Maiúsculas, espaços e hifens não fazem diferença.",
  noPassword:
    "Você não tem senha: entra com seu cartão. Se perder o cartão, peça outro a quem cuida da turma.",
} satisfies typeof en.card;

export const classes = {
  classes: "Turmas",
  allClasses: "Todas as turmas",
  members: (count) => counted(count, "integrante"),
  newClass: "Nova turma",
  className: "Nome da turma",
  create: (count) =>
    count === 0 ? "Criar a turma" : `Criar a turma, com ${counted(count, "aluno")}`,

  list: "Lista de alunos",
  listExample: "Ana Luz\nBento Dias",
  listHint:
    "Cole de uma planilha ou digite um nome por linha. Apelidos são opcionais, e e-mails não são guardados.",
  chooseFile: "Escolher arquivo CSV",
  pasteInstead: "Prefiro colar",
  preview: "O que a lista vai fazer",
  line: (line) => `Linha ${line}`,
  toCreate: (count) => counted(count, "aluno novo", "alunos novos"),
  alreadyIn: (count) => `${count} já na turma`,
  leftOut: (count) => `${count} de fora`,
  member: "Já está na turma.",
  problems: {
    repeated_pupil:
      "Fica de fora: uma linha anterior tem este nome. Se for outra pessoa, ponha um sobrenome ou apelido.",
    no_name: "Fica de fora: esta linha não tem nome.",
    not_a_pupil: "Fica de fora: parece um título ou um total.",
    bad_name: "Fica de fora: um nome tem até 120 letras, espaços, apóstrofos, hifens e pontos.",
    class_full: "Fica de fora: uma turma tem até 200 integrantes.",
    other:
      "Fica de fora: não foi possível ler esta linha. Confira as vírgulas, as aspas e as colunas.",
  },
  nicknameMade: {
    missing: "Apelido criado a partir do nome.",
    unusable:
      "Apelido criado a partir do nome: o da lista não tem só letras sem acento e algarismos.",
    taken: "Apelido criado a partir do nome: o da lista já está em uso.",
  },
  namesake: (nickname) =>
    `A conta ${nickname} também tem este nome. Se for a mesma pessoa, tire esta linha e use Incluir alunos.`,

  withoutCard: (count) => `${count} sem cartão`,
  holdTournament: "Fazer um torneio",
  downloadCsv: "Baixar CSV",
  rename: "Renomear",
  deleteClass: "Excluir a turma",
  deleteWarning: (name) =>
    `A turma ${name} será excluída. Seus integrantes ficam com as contas, as partidas e os cartões.`,

  addPupils: "Incluir alunos",
  whoToAdd: "Quem",
  ways: { list: "Novos, de uma lista", existing: "Já no clube" },
  addCount: (count) => (count === 0 ? "Incluir" : `Incluir ${counted(count, "aluno")}`),
  add: "Incluir",
  inClass: "Na turma",
  typeMore: "Há mais. Digite parte de um nome.",
  search: "Buscar por nome ou apelido",

  progress: "Partidas, resultados e ratings",
  pupil: "Aluno",
  lessons: "Lições",
  lastPlayed: "Última partida",
  games: "Partidas",
  marks: { banned: "conta banida", admin: "admin", noCard: "sem cartão" },
  manage: (name) => `Opções de ${name}`,
  seeGames: "Ver perfil e partidas",
  manageAccount: "Gerenciar a conta",
  remove: "Tirar da turma",
  removeWarning: (name) => `${name} sai da turma e fica com a conta e o cartão.`,

  loginCards: "Cartões de acesso",
  reprintWarning:
    "Não há segunda via dos cartões. Os novos têm códigos novos, e os que eles substituem param de funcionar.",
  onlyMissing: (count) => `Só para quem não tem (${count})`,
  replaceAll: "Trocar todos os cartões",
  oneLost: "Para um cartão perdido, use o botão na linha do aluno.",
  makeCard: "Criar um cartão",
  replaceCard: "Trocar o cartão",
  replaceWarning: (name) =>
    `${name} recebe um código novo e sai da conta em todos os aparelhos. Cartões anteriores param de funcionar.`,
  printNow:
    "Imprima agora ou salve em PDF: os códigos só aparecem uma vez. Quem tem o cartão entra na conta do aluno.",
  localOnly:
    "O endereço destes cartões só funciona neste computador. Para abrir o clube à sua rede, inicie com",
  print: "Imprimir",
  backToClass: "Voltar à turma",
  qrOf: (name) => `Código QR de acesso de ${name}`,
} satisfies typeof en.classes;
