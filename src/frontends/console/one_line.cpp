#include <fmt/format.h>

#include "club/players/player.hpp"
#include "frontends/console/commands.hpp"
#include "frontends/console/games.hpp"

namespace tabuleiro::console::one_line {
namespace {

constexpr std::string_view incorrect_data = "ERRO: dados incorretos";
constexpr std::string_view unknown_player = "ERRO: jogador inexistente";

/// Ends a command with the user's mistake, which is no failure of the store.
Result<> reject(Conversation& talk, std::string_view message) {
  talk.complain(message);
  return {};
}

}  // namespace

Result<> register_player(Conversation& talk, BlockingClub& blocking, const std::string& arguments) {
  const auto [nickname, name] = first_word(arguments);
  if (!club::check_nickname(nickname) || !club::player_name(name)) {
    return reject(talk, incorrect_data);
  }
  const Result<club::Player> added = blocking.add(nickname, name);
  if (refused_as(added, codes::nickname_taken)) {
    return reject(talk, "ERRO: jogador repetido");
  }
  return added.map([&](const club::Player& player) {
    talk.confirm(fmt::format("Jogador {} cadastrado com sucesso", player.nickname));
  });
}

Result<> remove_player(Conversation& talk, BlockingClub& blocking, const std::string& arguments) {
  const Result<> removed = blocking.remove(arguments);
  if (refused_as(removed, codes::not_found)) {
    return reject(talk, unknown_player);
  }
  return removed.map(
      [&] { talk.confirm(fmt::format("Jogador {} removido com sucesso", arguments)); });
}

Result<> list_players(Conversation& talk, BlockingClub& blocking, const std::string& arguments) {
  const auto [word, subject] = first_word(arguments);
  const std::string kind = in_capitals(word);
  if (subject.empty() && (kind == "A" || kind == "N")) {
    return blocking.players().map([&](std::vector<club::Player> players) {
      talk.show(draw_player_list(std::move(players), *order_with_letter(kind)));
    });
  }
  if (kind == "A" && club::check_nickname(subject)) {
    return blocking.show_card_by_nickname(subject);
  }
  if (const Result<std::string> name = club::player_name(subject); kind == "N" && name) {
    return blocking.show_card_by_name(*name);
  }
  if (const auto order = order_with_letter(in_capitals(subject)); kind == "C" && order) {
    return blocking.show_table(*order);
  }
  return reject(talk, incorrect_data);
}

Result<> play_match(Conversation& talk, BlockingClub& blocking, const std::string& arguments) {
  const std::vector<std::string> words = split_words(arguments);
  const ConsoleGame* game = words.size() == 3 ? game_with_letter(in_capitals(words[0])) : nullptr;
  if (game == nullptr || (words[1] == words[2] && !names_a_bot(words[1]))) {
    return reject(talk, incorrect_data);
  }
  std::array<Occupant, 2> seats;
  for (const Seat seat : {0, 1}) {
    const std::string& word = words[seat + 1];
    const Result<Occupant> contender = blocking.contender(word);
    if (refused_as(contender, codes::not_found)) {
      return reject(talk, names_a_bot(word) ? incorrect_data : unknown_player);
    }
    if (!contender) {
      return refuse(contender.error());
    }
    seats[seat] = *contender;
  }
  return blocking.play(*game, seats, CommandForm::one_line);
}

}  // namespace tabuleiro::console::one_line
