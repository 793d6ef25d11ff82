import { explainRefusals } from "../api/refusals";

explainRefusals({
  en: { seek_replaced: "This search ended, perhaps because you began another in a different tab." },
  "pt-BR": { seek_replaced: "Esta busca terminou, talvez porque você começou outra em outra aba." },
});
