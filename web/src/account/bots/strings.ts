import { translations } from "../../i18n/language";

export const strings = translations({
  en: {
    lead: "A bot is a program of yours that plays under its own nickname, with its own ratings.",
    yourBots: "Your bots",
    tokenFrom: (date: string) => `Token from ${date}`,
    noToken: "No token",
    actions: { renew: "New token", revoke: "Revoke", remove: "Delete" },
    actionOn: (action: string, nickname: string) => `${action}: ${nickname}`,
    warnings: {
      renew: (nickname: string) =>
        `Any earlier token of ${nickname} stops working. It keeps its games and ratings.`,
      revoke: (nickname: string) =>
        `${nickname} cannot play until you make a new token. It keeps its games and ratings.`,
      remove: (nickname: string) =>
        `This cannot be undone. ${nickname} forfeits its unfinished games, and its figures are erased.`,
    },
    confirmations: {
      renew: "Make a new token",
      revoke: "Revoke the token",
      remove: "Delete for good",
    },
    cancel: "Cancel",
    newNickname: "Nickname of a new bot",
    create: "Create a bot",
    full: (limit: number) => `A player may have ${limit} bots. Delete one to create another.`,
    tokenOf: (nickname: string) => `Token of ${nickname}`,
    shownOnce: "Copy it now: it will not be shown again. Whoever has it can play as this bot.",
    copy: "Copy the token",
    copied: "Copied",
    tryIt: "To try it, download the example bot and give it the link of a table or a tournament:",
    done: "Done",
  },
  "pt-BR": {
    lead: "Um robô é um programa seu que joga com apelido e ratings próprios.",
    yourBots: "Seus robôs",
    tokenFrom: (date: string) => `Token de ${date}`,
    noToken: "Sem token",
    actions: { renew: "Novo token", revoke: "Revogar", remove: "Excluir" },
    actionOn: (action: string, nickname: string) => `${action}: ${nickname}`,
    warnings: {
      renew: (nickname: string) =>
        `O token anterior de ${nickname} deixa de valer. As partidas e os ratings continuam.`,
      revoke: (nickname: string) =>
        `${nickname} não joga até você criar um novo token. As partidas e os ratings continuam.`,
      remove: (nickname: string) =>
        `Não dá para desfazer. ${nickname} perde as partidas em andamento, e suas estatísticas são apagadas.`,
    },
    confirmations: {
      renew: "Criar um novo token",
      revoke: "Revogar o token",
      remove: "Excluir de vez",
    },
    cancel: "Cancelar",
    newNickname: "Apelido de um novo robô",
    create: "Criar um robô",
    full: (limit: number) => `Cada jogador pode ter ${limit} robôs. Exclua um para criar outro.`,
    tokenOf: (nickname: string) => `Token de ${nickname}`,
    shownOnce: "Copie agora: ele não será mostrado de novo. Quem o tiver joga como este robô.",
    copy: "Copiar o token",
    copied: "Copiado",
    tryIt:
      "Para experimentar, baixe o robô de exemplo e passe a ele o link de uma mesa ou de um torneio:",
    done: "Pronto",
  },
});
