import { explainRefusals } from "../api/refusals";

explainRefusals({
  en: {
    seek_replaced: "This search ended because you began another, in a different tab or device.",
    seek_session_ended: "This search ended along with the session that began it.",
  },
  "pt-BR": {
    seek_replaced: "Esta busca terminou porque você começou outra, em outra aba ou aparelho.",
    seek_session_ended: "Esta busca terminou junto com a sessão que a começou.",
  },
});
