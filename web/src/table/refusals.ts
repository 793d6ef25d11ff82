import { explainRefusals } from "../api/refusals";

explainRefusals({
  en: {
    bad_table_key: "This invite link is incomplete. Ask the host to send it again.",
    no_spectators: "Its host chose to have no spectators, so only those who play there can see it.",
    not_allowed: "That cannot be done at this point.",
    no_offer: "That offer no longer stands.",
    not_over: "The game is not over yet.",
  },
  "pt-BR": {
    bad_table_key: "Este link de convite está incompleto. Peça para enviarem de novo.",
    no_spectators: "Quem a criou preferiu não ter plateia, então só quem joga nela pode vê-la.",
    not_allowed: "Não dá para fazer isso agora.",
    no_offer: "Essa proposta não vale mais.",
    not_over: "A partida ainda não terminou.",
  },
});
