import { language, type Translations, translations } from "../i18n/language";
import { useStore } from "../state/store";
import type { Refusal } from "./http";
import { sessionEnded } from "./identity";
import { lastAccount } from "./last-account";

const shared = translations({
  en: {
    bad_request: "The server did not understand that request.",
    bad_name: "A name may have up to 40 characters, with no control characters.",
    unknown_game: "This server does not have that game.",
    bad_notation: "The server did not understand that move.",
    unauthorized: "We could not tell who you are. Allow cookies and reload the page.",
    session_ended: "Your session has ended. Log in again at the top of the page.",
    not_your_seat: "That seat belongs to someone else.",
    bad_origin: "The request came from another site and was refused.",
    not_found: "We could not find that. Check the link.",
    method_not_allowed: "The server does not accept that kind of request.",
    not_started: "The game has not started yet.",
    game_over: "The game is already over.",
    not_your_turn: "It is not your turn.",
    wrong_number: "The game moved on before that move arrived.",
    table_full: "Someone took the last seat. You can still watch.",
    bad_nickname: "A nickname has 1 to 40 unaccented letters and digits, with no spaces.",
    bad_player_name: "A player's name has up to 120 letters and spaces, and nothing else.",
    bad_password: "A password has from 8 to 200 characters.",
    wrong_password: "Wrong nickname or password. Capitals matter in the password.",
    wrong_own_password: "That is not your current password. Capitals matter.",
    nickname_taken: "That nickname is taken. Choose another.",
    already_registered: "You are already logged in. Reload the page.",
    bad_invite: "This invite was already used or has expired. Ask the club's host for another.",
    players_only: "That needs an account. Log in or sign up at the top of the page.",
    too_many_attempts: "Too many attempts. Wait up to 15 minutes and try again.",
    too_many_requests:
      "Too many requests came from you or your network. Wait a little and try again.",
    too_large: "That request is too large.",
    illegal_action: "That move is not allowed.",
    unavailable: "The server is busy. Try again in a moment.",
    disk_low: "The server's disk is nearly full, so it takes no uploads or games among bots.",
    offline: "The server is not answering. Check your connection and try again.",
    unexpected: "Something went wrong. Try again.",
  },
  "pt-BR": {
    bad_request: "O servidor não entendeu o pedido.",
    bad_name: "O nome pode ter até 40 caracteres, sem caracteres de controle.",
    unknown_game: "Este servidor não tem esse jogo.",
    bad_notation: "O servidor não entendeu a jogada.",
    unauthorized: "Não conseguimos identificar você. Permita cookies e recarregue a página.",
    session_ended: "Sua sessão terminou. Entre de novo no alto da página.",
    not_your_seat: "Esse lugar é de outra pessoa.",
    bad_origin: "O pedido veio de outro site e foi recusado.",
    not_found: "Não encontramos o que você procura. Confira o link.",
    method_not_allowed: "O servidor não aceita esse tipo de pedido.",
    not_started: "A partida ainda não começou.",
    game_over: "A partida já terminou.",
    not_your_turn: "Não é a sua vez.",
    wrong_number: "A partida avançou antes de a jogada chegar.",
    table_full: "Alguém ocupou o último lugar. Você ainda pode assistir.",
    bad_nickname: "O apelido tem de 1 a 40 letras sem acento e números, sem espaços.",
    bad_player_name: "O nome do jogador tem até 120 letras e espaços, e nada mais.",
    bad_password: "A senha tem de 8 a 200 caracteres.",
    wrong_password: "Apelido ou senha incorretos. Maiúsculas contam na senha.",
    wrong_own_password: "Essa não é a sua senha atual. Maiúsculas contam.",
    nickname_taken: "Esse apelido já existe. Escolha outro.",
    already_registered: "Você já entrou em uma conta. Recarregue a página.",
    bad_invite: "Este convite já foi usado ou venceu. Peça outro a quem cuida do clube.",
    players_only: "Para isso é preciso ter conta. Entre ou cadastre-se no alto da página.",
    too_many_attempts: "Tentativas demais. Espere até 15 minutos e tente de novo.",
    too_many_requests:
      "Vieram pedidos demais de você ou da sua rede. Espere um pouco e tente de novo.",
    too_large: "O pedido é grande demais.",
    illegal_action: "Essa jogada não é permitida.",
    unavailable: "O servidor está ocupado. Tente de novo em instantes.",
    disk_low:
      "O disco do servidor está quase cheio: ele não aceita envios nem partidas entre robôs.",
    offline: "O servidor não responde. Confira a conexão e tente de novo.",
    unexpected: "Algo deu errado. Tente de novo.",
  },
});

const dictionaries: Translations<Record<string, string>>[] = [shared];

/**
 * Adds the translations of a feature's own codes. Call it in the feature's `refusals.ts`, and
 * import that file beside the requests that can meet those codes.
 */
export function explainRefusals<Code extends string>(texts: {
  en: Record<Code, string>;
  "pt-BR": Record<NoInfer<Code>, string>;
}): void {
  dictionaries.push(texts);
}

/** The refusal in the visitor's language; empty for none. */
export function useRefusalText(refusal: Refusal | null): string {
  const lang = useStore(language);
  const hasEnded = useStore(sessionEnded);
  if (!refusal || (refusal.code === "session_ended" && !hasEnded)) return "";
  // A device that has held a player's session does allow cookies.
  if (refusal.code === "unauthorized" && lastAccount().nickname) return shared[lang].session_ended;
  const texts = dictionaries.map((dictionary) => dictionary[lang][refusal.code]);
  return texts.find(Boolean) ?? shared[lang].unexpected;
}
