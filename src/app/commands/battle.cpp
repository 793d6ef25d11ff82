#include <iostream>

#include "app/command.hpp"
#include "base/enum_names.hpp"
#include "games/war/game.hpp"
#include "games/war/simulator.hpp"

namespace tabuleiro::app {
namespace {

struct BattleOptions {
  std::string figures = name_of(war::FigureSet::classic);
};

Result<> run_battle(const BattleOptions& options) {
  const auto setup = complete_setup(war::game().info(), {{"figures", options.figures}});
  if (!setup) {
    return refuse(setup.error());
  }
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  const auto set = enum_named<war::FigureSet>(options.figures);
  return war::simulate_battles(war::figures_of(*set), std::cin, std::cout);
}

}  // namespace

void add_battle(Command& program) {
  Command command =
      program.subcommand("battle", "Fight the Medium War battle on each line of standard input");
  BattleOptions& options = command.runs(run_battle);
  command.text("--figures", options.figures, "The pieces' figures: classic, balanced or legends");
  command.example("echo 'K24 A04 / O74' | tabuleiro battle");
}

}  // namespace tabuleiro::app
