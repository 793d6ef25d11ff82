import { translations } from "../i18n/language";

export const strings = translations({
  en: {
    title: "Invite a friend",
    lead: "The game starts as soon as the table is full.",
    link: "Invite link",
    qr: "QR code of the invite link",
    copy: "Copy link",
    copied: "Copied!",
    share: "Share",
    localOnly: "This link works only on this computer. To open it to your network, start with",
    invitedBy: (name: string) => `${name} invites you to play`,
    invited: "You are invited to play",
    join: "Join the game",
    reserved: "The open seat is kept for whoever has the invite.",
    reservedWatch: "The open seat is kept for whoever has the invite. Stay here to watch the game.",
  },
  "pt-BR": {
    title: "Convide alguém",
    lead: "A partida começa assim que a mesa estiver completa.",
    link: "Link do convite",
    qr: "QR code do link do convite",
    copy: "Copiar link",
    copied: "Copiado!",
    share: "Enviar",
    localOnly: "Este link só funciona neste computador. Para abri-lo à sua rede, inicie com",
    invitedBy: (name: string) => `${name} convida você para jogar`,
    invited: "Convidaram você para jogar",
    join: "Entrar na partida",
    reserved: "O lugar livre é de quem tem o convite.",
    reservedWatch: "O lugar livre é de quem tem o convite. Fique aqui para assistir à partida.",
  },
});
