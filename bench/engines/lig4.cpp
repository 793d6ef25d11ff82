#include <algorithm>
#include <fstream>
#include <sstream>

#include <fmt/format.h>

#include "child.hpp"
#include "report.hpp"
#include "section.hpp"

namespace tabuleiro::bench {
namespace {

/// The first positions of one of Pascal Pons's test sets.
struct Lig4Sample {
  std::string set;
  std::size_t count = 1000;

  std::string title() const { return fmt::format("{}, {} positions", set, count); }
};

struct Lig4Problem {
  std::string moves;
  int score = 0;
};

std::vector<Lig4Problem> read_sample(const Setting& setting, const Lig4Sample& sample) {
  const std::filesystem::path path = setting.data / "lig4" / ("Test_" + sample.set);
  std::ifstream file(path);
  std::vector<Lig4Problem> problems(sample.count);
  for (Lig4Problem& problem : problems) {
    if (!(file >> problem.moves >> problem.score)) {
      throw std::runtime_error(
          fmt::format("{} lacks {} lines of moves and a score", path.string(), sample.count));
    }
  }
  return problems;
}

/// Reads a position a line and prints a line for each.
struct Lig4Solver {
  std::vector<std::string> command;
  bool echoes_moves = false;
};

Lig4Solver our_lig4_solver(const Setting& setting, int threads) {
  return {{setting.tabuleiro, "solve", "lig4", "--no-book", "--threads", std::to_string(threads)}};
}

Measurement solve_and_check(const Lig4Solver& solver, const std::vector<Lig4Problem>& problems) {
  // Pons's solver would load a book that lay in its working folder.
  Child child{.command = solver.command, .folder = "/"};
  for (const Lig4Problem& problem : problems) {
    child.input += problem.moves + "\n";
  }
  Measurement measurement = measure(child);
  measurement.lines.resize(problems.size());
  for (std::size_t at = 0; at < problems.size(); ++at) {
    std::istringstream line(measurement.lines[at]);
    if (std::string moves; solver.echoes_moves) {
      line >> moves;
    }
    if (int score = 0; !(line >> score) || score != problems[at].score) {
      throw std::runtime_error(fmt::format("{} answered '{}' to {}, whose score is {}",
                                           solver.command[0], measurement.lines[at],
                                           problems[at].moves, problems[at].score));
    }
  }
  return measurement;
}

const std::vector<std::string> lig4_peers = {"pons", "steininger"};

void compare_lig4_solvers(const Setting& setting) {
  print_heading({"Set", "Tabuleiro", "Pons", "Steininger", "Ratio to the faster"});
  for (const Lig4Sample& sample : {Lig4Sample{"L2_R2"}, {"L1_R1"}, {"L1_R2", 100}, {"L1_R3", 10}}) {
    const std::vector<Lig4Problem> problems = read_sample(setting, sample);
    const double ours = solve_and_check(our_lig4_solver(setting, 1), problems).cpu_seconds;
    std::vector<std::string> row = {sample.title(), figure(ours)};
    double ratio = 0;
    for (const std::string& name : lig4_peers) {
      if (!setting.peers.contains(name)) {
        row.emplace_back("-");
        continue;
      }
      const Lig4Solver peer{.command = {setting.peers.at(name)}, .echoes_moves = true};
      const double theirs = solve_and_check(peer, problems).cpu_seconds;
      row.push_back(figure(theirs));
      ratio = std::max(ratio, ours / theirs);
    }
    row.push_back(ratio > 0 ? figure(ratio) : "-");
    print_row(row);
  }
}

void check_easy_lig4_sets(const Setting& setting) {
  print_heading({"Set", "Tabuleiro"});
  for (const Lig4Sample& sample : {Lig4Sample{"L3_R1"}, {"L2_R1"}}) {
    const Measurement ours =
        solve_and_check(our_lig4_solver(setting, 1), read_sample(setting, sample));
    print_row({sample.title(), figure(ours.cpu_seconds)});
  }
}

void compare_lig4_threads(const Setting& setting) {
  const Lig4Sample sample{"L1_R3", 50};
  const std::vector<Lig4Problem> problems = read_sample(setting, sample);
  print_heading({"Set", "One thread", "Two threads", "Speed-up"});
  const double one = solve_and_check(our_lig4_solver(setting, 1), problems).wall_seconds;
  const double two = solve_and_check(our_lig4_solver(setting, 2), problems).wall_seconds;
  print_row({sample.title(), figure(one), figure(two), figure(one / two)});
}

}  // namespace

std::vector<Section> lig4_sections() {
  return {
      {"lig4", "CPU seconds for exact scores, one thread", lig4_peers, compare_lig4_solvers},
      {"lig4-easy", "CPU seconds for the two easiest sets", {}, check_easy_lig4_sets},
      {"lig4-threads", "elapsed seconds on hard positions", {}, compare_lig4_threads},
  };
}

}  // namespace tabuleiro::bench
