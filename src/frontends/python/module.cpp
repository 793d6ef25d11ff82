// python/tabuleiro/_native.pyi gives the types of all this. Arguments arrive unconverted, so that a
// bad one is refused by name.

#include <boost/json/value.hpp>
#include <fmt/format.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "frontends/python/picture.hpp"
#include "frontends/python/searches.hpp"
#include "frontends/python/war.hpp"
#include "game/ruleset.hpp"
#include "games/all_games.hpp"

namespace tabuleiro::python {
namespace {

Seat seat_from(const Rehearsal& game, py::handle seat) {
  return number_from(seat, "seat", game.kind().info().seats - 1);
}

Viewer viewer_from(const Rehearsal& game, py::handle seat) {
  return seat.is_none() ? Viewer{} : Viewer{seat_from(game, seat)};
}

void play(Rehearsal& game, py::handle seat, py::handle action) {
  const Seat actor = seat_from(game, seat);
  or_raise(game.play(actor, text_from(action, "action")));
}

Rehearsal after(const Rehearsal& game, py::handle seat, py::handle action) {
  Rehearsal next = game;
  play(next, seat, action);
  return next;
}

Rehearsal copy_of(const Rehearsal& game) {
  return game;
}

py::object winners_of(const Rehearsal& game) {
  const std::optional<Outcome> outcome = game.match().outcome();
  return outcome ? py::object(to_python(outcome->winners)) : py::none();
}

std::vector<std::optional<Seat>> cells_of(const Rehearsal& game) {
  const std::optional<GridView> grid = game.match().grid();
  if (!grid) {
    throw py::attribute_error(fmt::format("{} has no cells; use view()", game.kind().info().id));
  }
  std::vector<std::optional<Seat>> cells(grid->rows * grid->columns);
  for (int cell = 0; cell < std::ssize(cells); ++cell) {
    cells[cell] = grid->owner_of(cell);
  }
  return cells;
}

py::dict list_games() {
  py::dict listed;
  for (const GameKind* kind : games::all_games().current()) {
    const GameInfo& info = kind->info();
    py::dict options;
    for (const OptionInfo& option : info.options) {
      options[py::str(option.name)] = option.values;
    }
    py::dict variants;
    for (const Ruleset& rules : rulesets_of(*kind)) {
      if (!rules.options.empty()) {
        variants[py::str(rules.id)] = rules.options;
      }
    }
    listed[py::str(info.id)] =
        result_type("GameInfo")(info.seats, options, info.notation, info.chance, info.hidden,
                                info.simultaneous, kind->analyst() != nullptr, variants);
  }
  return listed;
}

Rehearsal new_game(py::handle name, py::handle seed, py::handle options, py::handle start) {
  const GameKind* kind = or_raise(games::all_games().find(text_from(name, "game")));
  return or_raise(Rehearsal::start(*kind, setup_from(options), seed_from(seed),
                                   std::string(text_from(start, "start"))));
}

Rehearsal imagine(py::handle table, py::handle seat, py::handle seed) {
  if (!py::hasattr(table, "keys")) {
    raise_wrong_type(table, "table", "a dict");
  }
  const py::dict fields(py::reinterpret_borrow<py::object>(table));
  const Viewer viewer =
      seat.is_none() ? Viewer{} : Viewer{number_from(seat, "seat", max_seats - 1)};
  return or_raise(
      Rehearsal::imagine(games::all_games(), json_from(fields, "table"), viewer, seed_from(seed)));
}

/// Otherwise `Game.__new__` would give an object with no game in it.
void forbid_instantiation(PyHeapTypeObject* type) {
  type->ht_type.tp_new = [](PyTypeObject*, PyObject*, PyObject*) -> PyObject* {
    PyErr_SetString(PyExc_TypeError, "a Game is made by tabuleiro.new or tabuleiro.imagine");
    return nullptr;
  };
}

// Each method takes its game by reference: pybind11 would pass None as a null `this`.

void define_properties(py::class_<Rehearsal>& type) {
  type.def_property_readonly(
      "name", [](const Rehearsal& game) { return game.kind().info().id; }, "Its key in games().");
  type.def_property_readonly(
      "options", [](const Rehearsal& game) { return game.setup(); }, "The value of every option.");
  type.def_property_readonly(
      "seats", [](const Rehearsal& game) { return game.kind().info().seats; },
      "How many seats play.");
  type.def_property_readonly(
      "to_act", [](const Rehearsal& game) { return to_python(game.match().to_act()); },
      "The seats that may act now; none once the game is over.");
  type.def_property_readonly("winners", winners_of, "None until the game is over, then a list.");
  type.def_property_readonly(
      "scores", [](const Rehearsal& game) { return game.match().scores(); },
      "By seat: pieces on the board, points or trophies.");
  type.def_property_readonly("cells", cells_of, "A grid's cells: each one's owner, or None.");
}

void define_methods(py::class_<Rehearsal>& type) {
  const py::arg seat("seat");
  const py::arg_v viewer("seat", py::none());
  const py::arg_v seed("seed", py::none());
  type.def(
      "legal",
      [](const Rehearsal& game, py::handle actor) {
        return game.match().legal_actions(seat_from(game, actor));
      },
      seat, "legal(seat): its actions; none unless it is to act.");
  type.def("play", play, seat, py::arg("action"),
           "play(seat, action): raises ValueError for an illegal action.");
  type.def("after", after, seat, py::arg("action"),
           "after(seat, action): a clone in which the action has been played.");
  type.def("clone", copy_of, "clone(): a copy, with the same secrets and chance to come.");
  type.def(
      "view",
      [](const Rehearsal& game, py::handle own) {
        return to_python(game.match().view(viewer_from(game, own)));
      },
      viewer, "view(seat=None): a table's view for that seat, or for a spectator.");
  type.def(
      "table",
      [](const Rehearsal& game, py::handle own) {
        return to_python(game.table(viewer_from(game, own)));
      },
      viewer, "table(seat=None): the fields of a table's JSON that tell of the game.");
  type.def("bot", bot_turn, seat, py::arg("level"), seed,
           "bot(seat, level, seed=None): the actions of the built-in bot's turn, not yet played.");
  type.def("playout", play_out, seed, py::arg("level") = py::none(),
           "playout(seed=None, level=None): the winners of a clone played to its end, at random "
           "or by bots.");
  type.def("solve", solve, "solve(): the score of perfect play, and a best action.");
}

void define_protocols(py::class_<Rehearsal>& type) {
  type.def("__copy__", copy_of);
  type.def(
      "__deepcopy__", [](const Rehearsal& game, py::handle /*memo*/) { return game; },
      py::arg("memo"));
  type.def("__reduce__", [](const Rehearsal& /*game*/) {
    throw py::type_error("a Game cannot be pickled; send its table() and imagine() that");
  });
  type.def("__str__", [](const Rehearsal& game) { return picture_of(game.kind(), game.match()); });
  type.def("__repr__", [](const Rehearsal& game) {
    return fmt::format("<Game {}: {}>", game.kind().info().id, status_of(game.match()));
  });
}

void define_module(py::module_& native) {
  py::options documentation;
  documentation.disable_function_signatures();
  native.attr("__version__") = TABULEIRO_VERSION;

  py::class_<Rehearsal> type(native, "Game", py::is_final(),
                             py::custom_type_setup(forbid_instantiation),
                             "A game in progress, with all its secrets.");
  define_properties(type);
  define_methods(type);
  define_protocols(type);

  const py::arg_v seed("seed", py::none());
  const py::arg_v options("options", py::none());
  native.def("games", list_games, "games(): every game, by name.");
  native.def("new", new_game, py::arg("game"), seed, options, py::arg("start") = "",
             "new(game, seed=None, options=None, start=''): a game at its opening.");
  native.def("imagine", imagine, py::arg("table"), py::arg("seat"), seed,
             "imagine(table, seat, seed=None): a game that agrees with all that seat sees.");
  native.def("battle", fight_battle, py::arg("blue"), py::arg("red"), options,
             "battle(blue, red, options=None): fights armies of (kind, x, y) in Medium War.");
}

}  // namespace
}  // namespace tabuleiro::python

PYBIND11_MODULE(_native, native) {
  tabuleiro::python::define_module(native);
}
