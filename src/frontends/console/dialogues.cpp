#include <fmt/format.h>

#include "club/players/player.hpp"
#include "frontends/console/commands.hpp"
#include "frontends/console/games.hpp"

namespace tabuleiro::console::dialogue {
namespace {

constexpr std::string_view name_rules = R"(---------------------------------------
[!] Regras para nome de jogador       -
- Letras, espaços e os sinais ' - .   -
- Comece com uma letra; sem números   -
---------------------------------------
Digite o nome do jogador:)";

constexpr std::string_view nickname_rules = R"(---------------------------------------
[!] Regras para apelido de jogador    -
- Apenas letras e números             -
- Sem caracteres especiais ou espaços -
---------------------------------------
Digite o apelido do jogador:)";

std::string ask_new_name(Conversation& talk) {
  talk.say(name_rules);
  std::string name = talk.ask_line("");
  while (!club::player_name(name)) {
    talk.complain("Nome inválido.");
    talk.say("Digite o nome do jogador novamente: ");
    name = talk.ask_line("");
  }
  return name;
}

std::string ask_new_nickname(Conversation& talk) {
  talk.say(nickname_rules);
  std::string nickname = talk.ask_line("");
  while (!club::check_nickname(nickname)) {
    talk.complain("Apelido inválido.");
    talk.say("Digite o apelido do jogador novamente: ");
    nickname = talk.ask_line("");
  }
  return nickname;
}

std::string ask_nickname_to_find(Conversation& talk) {
  std::string nickname = talk.ask_word("Digite o apelido do jogador: ");
  while (!club::check_nickname(nickname)) {
    talk.complain("Apelido inválido. tente novamente:");
    nickname = talk.ask_word("");
  }
  return nickname;
}

std::string ask_name_to_find(Conversation& talk) {
  Result<std::string> name = club::player_name(talk.ask_line("Digite o nome do jogador: "));
  while (!name) {
    talk.complain("Nome inválido. tente novamente:");
    name = club::player_name(talk.ask_line(""));
  }
  return *name;
}

SortOrder ask_order(Conversation& talk) {
  std::optional<SortOrder> order;
  while (!order) {
    order = order_with_letter(
        in_capitals(talk.ask_word("Digite o tipo de ordenação (N - nome, A - apelido, I - id): ")));
  }
  return *order;
}

const ConsoleGame& ask_game(Conversation& talk) {
  while (true) {
    if (const ConsoleGame* game = game_with_letter(in_capitals(talk.ask_word(game_prompt)))) {
      return *game;
    }
    talk.complain("[X] - Tipo de jogo inválido.");
  }
}

/// `taken` is the user who already has the other seat, if any.
Result<Occupant> ask_contender(Conversation& talk, BlockingClub& blocking, int number,
                               UserId taken) {
  std::string prompt = fmt::format("Digite o apelido do jogador {}: ", number);
  while (true) {
    Result<Occupant> contender = blocking.contender(talk.ask_word(prompt));
    if (refused_as(contender, codes::not_found)) {
      talk.complain(fmt::format("[X] - Jogador {} não encontrado.", number));
    } else if (contender && taken != nobody && contender->user == taken) {
      talk.complain("[X] - Escolha dois jogadores diferentes");
    } else {
      return contender;
    }
    prompt = fmt::format("Digite o apelido do jogador {} novamente: ", number);
  }
}

}  // namespace

Result<> register_player(Conversation& talk, BlockingClub& blocking) {
  const std::string name = ask_new_name(talk);
  const Result<club::Player> added = blocking.add(ask_new_nickname(talk), name);
  if (refused_as(added, codes::nickname_taken)) {
    talk.complain("Jogador já cadastrado");
    return {};
  }
  return added.map([&](const club::Player&) { talk.confirm("[!] - Jogador criado com sucesso"); });
}

Result<> remove_player(Conversation& talk, BlockingClub& blocking) {
  const Result<> removed =
      blocking.remove(talk.ask_word("Digite o apelido do jogador a ser removido: "));
  if (refused_as(removed, codes::not_found)) {
    talk.complain(no_such_player);
    return {};
  }
  return removed.map([&] { talk.confirm("[!] - Jogador removido com sucesso"); });
}

Result<> list_players(Conversation& talk, BlockingClub& blocking) {
  const std::string kind = in_capitals(
      talk.ask_word("Digite o tipo de listagem (A - Apelido, N - Nome, C - Lista completa): "));
  if (kind == "A") {
    return blocking.show_card_by_nickname(ask_nickname_to_find(talk));
  }
  if (kind == "N") {
    return blocking.show_card_by_name(ask_name_to_find(talk));
  }
  if (kind == "C") {
    return blocking.show_table(ask_order(talk));
  }
  talk.complain("[X] - Tipo de listagem inválido.");
  return {};
}

Result<> play_match(Conversation& talk, BlockingClub& blocking) {
  const Result<std::vector<club::Player>> players = blocking.players();
  if (!players) {
    return refuse(players.error());
  }
  // Scripts count on getting the menu back here, so a lone player is shown the one-line way.
  if (players->size() < 2) {
    talk.complain("[X] - Cadastre pelo menos dois jogadores");
    if (!players->empty()) {
      talk.say(fmt::format("Para jogar contra o computador: EP {} {} bot:3",
                           console_games.front().letter, players->front().nickname));
    }
    return {};
  }

  const ConsoleGame& game = ask_game(talk);
  return ask_contender(talk, blocking, 1, nobody).and_then([&](const Occupant& first) {
    return ask_contender(talk, blocking, 2, first.user).and_then([&](const Occupant& second) {
      return blocking.play(game, {first, second}, CommandForm::dialogue);
    });
  });
}

}  // namespace tabuleiro::console::dialogue
