import type * as en from "../en/people";

export const people = {
  title: "Pessoas",
  found: (count: number) => (count === 1 ? "1 pessoa" : `${count} pessoas`),
  search: "Apelido ou nome",
  show: "Mostrar",
  kinds: {
    all: "Todos",
    players: "Jogadores",
    guests: "Visitantes",
    bots: "Robôs",
    admins: "Admins",
    banned: "Banidos",
  },
  nobody: "Ninguém corresponde a esta busca.",
  marks: { guest: "Visitante", bot: "Robô", admin: "Admin", banned: "Banido" },
  guestNumber: (id: number) => `Visitante ${id}`,
  botOf: (owner: string) => `robô de ${owner}`,

  add: "Incluir membro",
  fullName: "Nome completo",
  fullNameHint: "Só a pessoa e a administração o veem.",
  optionalNickname: "Apelido (opcional)",
  nicknameHint: "Só números e letras sem acento. Se ficar vazio, é criado a partir do nome.",
  addAndInvite: "Incluir e criar o link",
  addAnother: "Incluir mais alguém",

  since: (day: string) => `No clube desde ${day}.`,
  bannedOn: (day: string) => `Banimento em ${day}.`,
  noPassword: "Ainda não tem senha.",
  profile: "Ver o perfil",
  makeLink: "Criar link de senha",
  unban: "Desfazer o banimento",
  steps: {
    menu: "Pessoa",
    rename: "Renomear",
    grantAdmin: "Tornar admin",
    revokeAdmin: "Tirar da administração",
    ban: "Banir",
    remove: "Remover",
  },

  passwordLink: "Link de senha",
  linkQr: "Código QR do link de senha",
  linkFor: (nickname: string) =>
    `Entregue só a ${nickname}: quem o abrir escolhe a senha da conta. Ele funciona uma vez, em até 7 dias, e substitui qualquer link anterior.`,

  guestName: "Nome",
  saveNames: "Salvar",
  renamesPlayer:
    "O apelido substitui todos os nomes da pessoa em mesas, torneios e conversas. Ela mantém partidas, ratings e senha, e passa a entrar com o novo apelido.",
  renamesGuest: "Ele substitui os nomes da pessoa em mesas, torneios e conversas.",

  warnings: {
    grantAdmin:
      "A pessoa verá os nomes completos e poderá fazer tudo o que você faz, até com você.",
    revokeAdmin: "A pessoa continua no clube, com a sua conta.",
    remove:
      "Não dá para desfazer. Nome, números, mensagens e robôs são apagados, e as partidas em andamento são perdidas. Num clube aberto, isso não impede a pessoa de voltar: o banimento, sim.",
  },
  adminNeedsPassword:
    "A pessoa não tem senha, e o cartão de acesso não vale para admins. Crie um link de senha, ou ela não conseguirá entrar.",
  banWarnings: {
    player:
      "Todas as sessões da pessoa terminam, e ela não pode mais entrar. Ela e seus robôs perdem as partidas em andamento e saem dos torneios e das classificações. Você pode desfazer o banimento depois.",
    bot: "O token dele deixa de funcionar. Ele perde as partidas em andamento e sai dos torneios e das classificações. Você pode desfazer o banimento depois.",
    guest:
      "A pessoa perde as partidas em andamento, e o navegador dela não volta como visitante nem se cadastra. Apagar os cookies contorna isso, a não ser que o clube seja só para membros.",
  },
  confirmations: {
    grantAdmin: "Sim, tornar admin",
    revokeAdmin: "Sim, tirar",
    ban: "Banir agora",
    remove: "Remover de vez",
  },
} satisfies typeof en.people;
