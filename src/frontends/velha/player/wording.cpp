#include "frontends/velha/player/wording.hpp"

#include "base/locale.hpp"
#include "frontends/velha/player/session.hpp"

namespace tabuleiro::velha_player {
namespace {

constexpr Wording english{
    .connecting = "Connecting to",
    .you_are = "You play as",
    .waiting = "Waiting for an opponent to arrive or to start...",
    .waiting_for_move = "Waiting for your opponent's move...",
    .prompt = "Your move (0-8, or quit): ",
    .not_a_cell = "That is not a cell. Type one of the numbers on the board.",
    .cell_taken = "That cell is taken. Type one of the numbers on the board.",
    .not_your_turn = "It is not your turn yet.",
    .won = "You won!",
    .lost = "You lost.",
    .drawn = "It is a draw.",
    .walk_over = "Your opponent left: a walk-over.",
    .left = "You left the game.",
    .input_ended = "the input ended before the game did",
};

constexpr Wording portuguese{
    .connecting = "Conectando a",
    .you_are = "Você joga como",
    .waiting = "Aguardando um adversário chegar ou começar...",
    .waiting_for_move = "Aguardando a jogada do adversário...",
    .prompt = "Sua vez (0-8, ou sair): ",
    .not_a_cell = "Isso não é uma casa. Digite um dos números do tabuleiro.",
    .cell_taken = "Essa casa está ocupada. Digite um dos números do tabuleiro.",
    .not_your_turn = "Ainda não é a sua vez.",
    .won = "Você ganhou!",
    .lost = "Você perdeu.",
    .drawn = "Deu velha: empate.",
    .walk_over = "O adversário saiu: W.O.",
    .left = "Você saiu da partida.",
    .input_ended = "a entrada terminou antes da partida",
    .before_unreachable = "não foi possível conectar: ",
    .before_table_busy = "a mesa está ocupada: ",
    .before_connection_lost = "a conexão caiu: ",
};

}  // namespace

std::string_view Wording::describe(const Situation& situation) const {
  switch (situation.status) {
    case Status::jogue:
      return prompt;
    case Status::ganhou:
      return won;
    case Status::perdeu:
      return lost;
    case Status::empate:
      return drawn;
    case Status::wo:
      return walk_over;
    case Status::aguarde:
      break;
  }
  return situation.is_board_empty() ? waiting : waiting_for_move;
}

Refusal Wording::reword(Refusal failure) const {
  if (failure.code == unreachable) {
    failure.message.insert(0, before_unreachable);
  } else if (failure.code == table_busy) {
    failure.message.insert(0, before_table_busy);
  } else if (failure.code == connection_lost) {
    failure.message.insert(0, before_connection_lost);
  }
  return failure;
}

const Wording& wording_for(std::string_view locale) {
  return locale.starts_with("pt") ? portuguese : english;
}

const Wording& wording_for_user() {
  return wording_for(user_locale());
}

}  // namespace tabuleiro::velha_player
