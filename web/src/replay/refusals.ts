import { explainRefusals } from "../api/refusals";

explainRefusals({
  en: {
    not_a_record: "That file is not a game record. Records are the .json files of finished games.",
    record_too_large: "That file is too large for a record, which has up to 1 MiB.",
    bad_record: "That record is not one of a legal, finished game.",
  },
  "pt-BR": {
    not_a_record: "Esse arquivo não é um registro. Registros são os .json de partidas terminadas.",
    record_too_large: "O arquivo é grande demais para um registro, que tem até 1 MiB.",
    bad_record: "Esse registro não é de uma partida válida e terminada.",
  },
});
