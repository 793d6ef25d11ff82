#include "frontends/console/blocking_club.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "frontends/console/games.hpp"

namespace tabuleiro::console {
namespace {

constexpr std::string_view bot_prefix = "BOT:";

std::string name_at_table(const Occupant& occupant) {
  return occupant.kind == OccupantKind::bot ? fmt::format("bot:{}", occupant.bot_level)
                                            : occupant.name;
}

}  // namespace

bool names_a_bot(const std::string& word) {
  return in_capitals(word).starts_with(bot_prefix);
}

Result<club::Player> BlockingClub::add(const std::string& nickname, const std::string& name) {
  return loop_.await<club::Player>(
      [&](const auto& reply) { club_.roster.add(nickname, name, reply); });
}

Result<> BlockingClub::remove(const std::string& nickname) {
  return loop_.await<void>([&](const auto& reply) { club_.roster.remove(nickname, reply); });
}

Result<std::vector<club::Player>> BlockingClub::players() {
  return loop_.await<std::vector<club::Player>>(
      [&](const auto& reply) { club_.roster.list(reply); });
}

Result<> BlockingClub::show_card_by_nickname(const std::string& nickname) {
  return show_card(find(nickname));
}

Result<> BlockingClub::show_card_by_name(const std::string& name) {
  return show_card(loop_.await<club::Player>(
      [&](const auto& reply) { club_.roster.find_by_name(name, reply); }));
}

Result<> BlockingClub::show_table(SortOrder order) {
  return players().map(
      [&](std::vector<club::Player> all) { talk_.show(draw_player_table(std::move(all), order)); });
}

Result<Occupant> BlockingClub::contender(const std::string& word) {
  if (!names_a_bot(word)) {
    return find(word).map(
        [](const club::Player& player) { return Occupant::person(player.user()); });
  }
  const std::optional<int> level = parse_natural(word.substr(bot_prefix.size()));
  if (!level || *level > top_bot_level) {
    return refuse(codes::not_found, "there is no bot of that level");
  }
  return Occupant::bot(*level);
}

Result<> BlockingClub::play(const ConsoleGame& game, const std::array<Occupant, 2>& seats,
                            CommandForm style) {
  const TableRequest request{.game = std::string(game.id),
                             .seats = {seats.begin(), seats.end()},
                             .settings = {.chat = false, .offers = false}};
  const Result<TableView> created = loop_.await<TableView>(
      [&](const auto& reply) { club_.tables.create(nobody, request, reply); });
  if (!created) {
    return refuse(created.error());
  }
  KeyboardTable table(loop_, club_.tables, *created);
  const MatchPlan plan{&game, {name_at_table(seats[0]), name_at_table(seats[1])}, style, origin_};
  return MatchScreen(talk_, table, plan).play();
}

Result<club::Player> BlockingClub::find(const std::string& nickname) {
  return loop_.await<club::Player>([&](const auto& reply) { club_.roster.find(nickname, reply); });
}

Result<> BlockingClub::show_card(const Result<club::Player>& player) {
  if (refused_as(player, codes::not_found)) {
    talk_.complain(no_such_player);
    return {};
  }
  return player.map([&](const club::Player& found) { talk_.show(draw_card(found)); });
}

}  // namespace tabuleiro::console
