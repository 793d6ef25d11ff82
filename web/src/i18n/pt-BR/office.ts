import type * as en from "../en/office";

export const office = {
  title: "Administração",
  sections: "Seções da administração",
  adminsOnly: "Só para administradores",
  askAnAdmin: "Sua conta não administra este clube. Quem administra pode mudar isso.",
  logInAsAdmin: "Se você administra este clube, entre na sua conta no alto da página.",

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
    chat: { label: "Conversa", hint: "Jogadores e espectadores podem escrever nas mesas." },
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
  noAdmin: "Alguém",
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
    hide_line: (where) => `ocultou uma mensagem (${where})`,
    stop_table: (table) => `encerrou a mesa ${table}`,
    stop_tournament: (tournament) => `encerrou o torneio ${tournament}`,
    close_report: (about) => `fechou uma denúncia (${about})`,
    create_class: (name) => `criou a turma ${name}`,
    change_class: (name) => `alterou a turma ${name}`,
    delete_class: (name) => `excluiu a turma ${name}`,
    add_members: (name) => `incluiu alunos na turma ${name}`,
    remove_member: (name) => `tirou alguém de uma turma (${name})`,
    print_cards: (name) => `criou cartões de acesso para ${name}`,
  },
} satisfies typeof en.office;
