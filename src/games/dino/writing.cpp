#include "games/dino/writing.hpp"

#include <fmt/format.h>

#include "base/enum_names.hpp"

namespace tabuleiro::dino {

namespace {

namespace json = boost::json;

template <class Enum>
json::value name_or_null(std::optional<Enum> value) {
  return value ? json::value(name_of(*value)) : json::value();
}

char symbol_at(Cell cell, const Herd& dinos, std::span<const Mark> marks) {
  for (Seat seat = 0; seat < dino_count; ++seat) {
    if (dinos[seat].is_alive() && dinos[seat].cell == cell) {
      return static_cast<char>('0' + seat);
    }
  }
  for (const Mark& mark : marks) {
    if (mark.cells.contains(cell)) {
      return mark.symbol;
    }
  }
  return '.';
}

}  // namespace

json::value death_json(std::optional<Death> death) {
  return name_or_null(death);
}

json::object dino_json(const Dino& dino, const Territory& own) {
  return {{"cell", number_of(dino.cell)},   {"start", number_of(own.start)},
          {"egg", number_of(own.egg)},      {"fort", number_of(own.fort)},
          {"points", dino.points()},        {"box_points", dino.box_points},
          {"has_egg", dino.has_egg},        {"has_star", dino.has_star},
          {"met_meteor", dino.met_meteor},  {"home", is_home(dino, own)},
          {"death", death_json(dino.death)}};
}

json::object events_json(const TurnEvents& events, const Volcanoes& volcanoes) {
  json::array eruptions;
  for (int volcano = 0; volcano < volcano_count; ++volcano) {
    if (const auto cell = events.eruptions[volcano]) {
      eruptions.emplace_back(
          json::object{{"volcano", number_of(volcanoes[volcano])}, {"cell", number_of(*cell)}});
    }
  }
  const std::vector<Seat> trapped = events.trapped.list();
  return {{"seat", events.seat},
          {"action", name_of(events.action)},
          {"from", number_of(events.from)},
          {"to", number_of(events.to)},
          {"points", events.points},
          {"surprise", name_or_null(events.surprise)},
          {"sent_to", events.sent_to ? json::value(number_of(*events.sent_to)) : json::value()},
          {"spent_star", events.spent_star},
          {"eruptions", std::move(eruptions)},
          {"trapped", json::array(trapped.begin(), trapped.end())}};
}

std::string draw_board(const Herd& dinos, int round, std::span<const Mark> marks) {
  std::string text;
  for (const Cell cell : whole_board) {
    text += symbol_at(cell, dinos, marks);
    text += cell.column == board_size - 1 ? '\n' : ' ';
  }
  text += fmt::format("round {}", round);
  for (const Mark& mark : marks) {
    text += fmt::format("{} {} {}", &mark == marks.data() ? ';' : ',', mark.symbol, mark.meaning);
  }
  text += '\n';
  for (Seat seat = 0; seat < dino_count; ++seat) {
    const Dino& dino = dinos[seat];
    text += fmt::format("seat {}: {} points{}{}{}\n", seat, dino.points(),
                        dino.has_egg ? ", egg" : "", dino.has_star ? ", star" : "",
                        dino.death ? fmt::format(", dead ({})", name_of(*dino.death)) : "");
  }
  return text;
}

}  // namespace tabuleiro::dino
