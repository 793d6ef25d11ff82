#include "frontends/console/listings.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/format.h>

#include "frontends/console/games.hpp"
#include "terminal/board.hpp"
#include "terminal/text_table.hpp"

namespace tabuleiro::console {
namespace {

void sort_players(std::vector<club::Player>& players, SortOrder order) {
  std::ranges::sort(players, {}, &club::Player::id);
  if (order != SortOrder::by_id) {
    std::ranges::stable_sort(
        players, {}, order == SortOrder::by_name ? &club::Player::name : &club::Player::nickname);
  }
}

std::string draw_counters(const club::Statistics& statistics, std::int64_t club::Tally::*counter,
                          std::string_view total_label, std::string_view game_label) {
  std::string text = fmt::format("\t- {}: {}\n", total_label, statistics.total.*counter);
  for (const ConsoleGame& game : console_games) {
    text += fmt::format("\t- {} {}: {}\n", game_label, game.card_label,
                        statistics.in(game.id).*counter);
  }
  return text;
}

}  // namespace

std::optional<SortOrder> order_with_letter(std::string_view letter) {
  if (letter == "I") {
    return SortOrder::by_id;
  }
  if (letter == "A") {
    return SortOrder::by_nickname;
  }
  return letter == "N" ? std::optional(SortOrder::by_name) : std::nullopt;
}

std::string draw_card(const club::Player& player) {
  return fmt::format(
      "{}\nID do jogador: {}\nNome: {}\nApelido: {}\nEstatisticas:\n{}{}{}\n",
      terminal::closing_rule, player.id, player.name, player.nickname,
      draw_counters(player.statistics, &club::Tally::wins, "Total de vitórias", "Vitorias"),
      draw_counters(player.statistics, &club::Tally::losses, "Total de derrotas", "Derrotas"),
      terminal::closing_rule);
}

std::string draw_player_table(std::vector<club::Player> players, SortOrder order) {
  sort_players(players, order);
  std::vector<terminal::TextColumn> columns{
      {"Apelido"}, {"Nome"}, {"Total de vitorias"}, {"Total de derrotas"}};
  if (order == SortOrder::by_id) {
    columns.insert(columns.begin(), {.heading = "Id", .margin = 0});
  }
  std::vector<std::vector<std::string>> rows;
  for (const club::Player& player : players) {
    const club::Tally& total = player.statistics.total;
    rows.push_back(
        {player.nickname, player.name, std::to_string(total.wins), std::to_string(total.losses)});
    if (order == SortOrder::by_id) {
      rows.back().insert(rows.back().begin(), std::to_string(player.id));
    }
  }
  return terminal::draw_text_table(columns, std::move(rows));
}

std::string draw_player_list(std::vector<club::Player> players, SortOrder order) {
  sort_players(players, order);
  std::string text;
  for (const club::Player& player : players) {
    text += fmt::format("{} {}\n", player.nickname, player.name);
    for (const ConsoleGame& game : std::views::reverse(console_games)) {
      const club::Tally tally = player.statistics.in(game.id);
      text += fmt::format("{} - V: {} D: {}\n", game.list_label, tally.wins, tally.losses);
    }
  }
  return text;
}

}  // namespace tabuleiro::console
