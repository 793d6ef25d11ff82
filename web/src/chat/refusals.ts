import { explainRefusals } from "../api/refusals";

explainRefusals({
  en: {
    chat_closed: "The chat is closed.",
    chat_too_fast: "Too fast. Wait a few seconds and send it again.",
    bad_chat_line: "A message has 1 to 300 characters, with no control characters.",
    not_host: "Only the table’s host can do that.",
  },
  "pt-BR": {
    chat_closed: "O chat está fechado.",
    chat_too_fast: "Rápido demais. Espere alguns segundos e envie de novo.",
    bad_chat_line: "A mensagem tem de 1 a 300 caracteres, sem caracteres de controle.",
    not_host: "Só quem criou a mesa pode fazer isso.",
  },
});
