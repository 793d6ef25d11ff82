import type * as en from "../en/office";

const pupils = (count: number) => (count === 1 ? "1 aluno" : `${count} alunos`);

export const office = {
  title: "Administração",
  sections: "Seções da administração",
  adminsOnly: "Só para administradores",
  askAnAdmin: "Sua conta não administra este clube. Quem administra pode mudar isso.",
  logInAsAdmin: "Se você administra este clube, entre na sua conta no alto da página.",

  loginHelp: "Não tem conta ou esqueceu a senha? Peça um link ou um cartão à administração.",
  haveCard: "Tenho um cartão de acesso",
  chatOff: "A administração desligou o chat.",

  setup: {
    title: "Configure seu clube",
    needsAccount: "Com este link você passa a administrar o clube. Antes, precisa de uma conta.",
    logInFirst: "Este clube é só para membros. Entre para usar o link de configuração.",
    confirm: (nickname) =>
      `Você entrou como ${nickname}. Com este link, essa conta passa a administrar o clube.`,
    become: "Assumir a administração",
    otherAccount: "Usar outra conta",
    noToken:
      "Abra o link de configuração inteiro, que o servidor mostra enquanto ninguém administra o clube.",
    otherWay: "Quem já administra pode incluir você, e este comando no servidor também:",
    youAreAdmin: "Agora você administra o clube",
    changeLater: "Dá para mudar os dois depois, em Admin.",
    save: "Salvar e continuar",
    ready: "Seu clube está pronto",
    next: "Agora cole a lista da sua turma. Cada aluno ganha uma conta e um cartão de acesso para imprimir.",
    makeClass: "Criar uma turma",
    toAdmin: "Ir para a administração",
  },

  club: "Clube",
  settings: "Configurações do clube",
  name: "Nome do clube",
  access: "Quem pode entrar",
  accesses: {
    open: {
      label: "Qualquer pessoa",
      hint: "Quem tiver o endereço pode jogar como visitante, assistir e se cadastrar.",
    },
    members: {
      label: "Só membros",
      hint: "Sem visitantes e sem cadastro. Quem já tem conta continua, e a administração inclui os demais. Os outros só veem a página de entrada.",
    },
  },
  allowed: "O que é permitido",
  switches: {
    chat: { label: "Chat", hint: "Jogadores e espectadores podem escrever nas mesas." },
    assistance: {
      label: "Dicas e análise",
      hint: "Dicas, revisão de partidas e o tabuleiro de análise. Desligue para uma prova.",
    },
    xml_port: {
      label: "Porta XML",
      hint: "Programas podem jogar o Jogo da Velha pela porta XML, se o servidor tiver uma. Ela não pede senha.",
    },
  },
  save: "Salvar",
  saved: "Salvo.",
  unsaved: "Ainda não foi salvo.",

  log: "Registro",
  logTitle: "O que a administração fez",
  noDeeds: "Nada ainda.",
  shell: "Um comando no servidor",
  on: "sim",
  off: "não",
  logPages: "Páginas do registro",
  newer: "Mais recentes",
  older: "Mais antigas",
  deeds: {
    club: () => "mudou as configurações do clube",
    setup: () => "assumiu a administração com o link de configuração",
    grant_admin: (who) => `incluiu ${who} na administração`,
    revoke_admin: (who) => `tirou ${who} da administração`,
    add_player: (who) => `cadastrou ${who}`,
    rename: (who) => `renomeou ${who}`,
    password_link: (who) => `criou um link de senha para ${who}`,
    ban: (who) => `baniu ${who}`,
    unban: (who) => `retirou o banimento de ${who}`,
    remove: (who) => `removeu ${who} do clube`,
    hide_line: (table) => `ocultou uma mensagem na mesa ${table}`,
    stop_table: (table) => `parou a partida da mesa ${table}`,
    stop_tournament: (tournament) => `parou o torneio ${tournament}`,
    close_report: (who) => `arquivou uma denúncia sobre ${who}`,
    create_class: (name) => `criou a turma ${name}`,
    change_class: (name) => `alterou a turma ${name}`,
    delete_class: (name) => `excluiu a turma ${name}`,
    add_members: (name) => `incluiu alunos na turma ${name}`,
    add_member: (name) => `incluiu alguém na turma ${name}`,
    remove_member: (name) => `tirou alguém da turma ${name}`,
    print_cards: (name) => `criou cartões de acesso para ${name}`,
    replace_card: (name) => `trocou um cartão de acesso da turma ${name}`,
    import_games: (file) => `incluiu no acervo partidas de ${file || "um arquivo"}`,
    empty_archive: () => "esvaziou o acervo de um jogo",
    class_tournament: (tournament) => `criou o torneio de turma ${tournament}`,
  },
  counts: {
    create_class: pupils,
    add_members: pupils,
    print_cards: (count) => (count === 1 ? "1 cartão" : `${count} cartões`),
  },
  details: {
    change_class: (name) => `Novo nome: ${name}`,
    hide_line: (who) => `Escrita por ${who}`,
    close_report: (table) => `Na mesa ${table}`,
  },
} satisfies typeof en.office;
