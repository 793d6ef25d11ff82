#include "frontends/python/war.hpp"

#include "base/enum_names.hpp"
#include "games/war/rules.hpp"
#include "games/war/simulator.hpp"

namespace tabuleiro::python {
namespace {

war::Placement placement_from(py::handle piece) {
  if (!py::isinstance<py::tuple>(piece) && !py::isinstance<py::list>(piece)) {
    raise_wrong_type(piece, "a piece", "a tuple of its kind, x and y");
  }
  const py::tuple parts(py::reinterpret_borrow<py::object>(piece));
  if (parts.size() != 3) {
    throw py::value_error("a piece is its kind, x and y, as in (\"knight\", 2, 4)");
  }
  std::string name(text_from(parts[0], "a piece's kind"));
  const bool star = name.ends_with('*');
  name.resize(name.size() - (star ? 1 : 0));
  const std::optional<war::Kind> kind = enum_named<war::Kind>(name);
  if (!kind || name != name_of(*kind)) {
    throw py::value_error(printable('"' + name + "\" is not a kind of piece"));
  }
  return {*kind,
          {number_from(parts[1], "x", war::board_size - 1),
           number_from(parts[2], "y", war::board_size - 1)},
          star};
}

war::Army army_from(py::handle pieces, Seat side, const war::FigureTable& figures) {
  war::Army army;
  for (const py::handle piece : pieces) {
    const war::Placement placement = placement_from(piece);
    or_raise(war::check_piece(placement, figures));
    or_raise(war::check_room(army, side, placement.cell));
    army.push_back(placement);
  }
  return army;
}

}  // namespace

py::object fight_battle(py::handle blue, py::handle red, py::handle options) {
  const Setup setup = or_raise(complete_setup(war::Rules::info(), setup_from(options)));
  Chance unused(0);
  const war::FigureTable& figures =
      war::figures_of(war::Rules::start(setup, unused).shop.figure_set);
  const war::BattleResult result =
      war::fight(figures, {army_from(blue, war::blue, figures), army_from(red, war::red, figures)});
  const auto pair_of = [](const war::BySide<int>& by_side) {
    return py::make_tuple(by_side[war::blue], by_side[war::red]);
  };
  const py::object winner = result.winner ? py::object(py::int_(*result.winner)) : py::none();
  return result_type("Battle")(winner, pair_of(result.life), pair_of(result.bounty),
                               result.last_tick);
}

}  // namespace tabuleiro::python
