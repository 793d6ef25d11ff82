#include <fstream>
#include <optional>
#include <sstream>

#include <fmt/format.h>

#include "child.hpp"
#include "report.hpp"
#include "reversi_match.hpp"
#include "scratch_folder.hpp"
#include "section.hpp"

namespace tabuleiro::bench {
namespace {

struct ReversiProblem {
  /// The squares and the side to move.
  std::string position;
  int score = 0;
};

/// The FForum problems with these numbers.
std::vector<ReversiProblem> read_problems(const Setting& setting, std::size_t first,
                                          std::size_t last) {
  std::vector<ReversiProblem> problems;
  for (const char* range : {"1-19", "20-39", "40-59"}) {
    std::ifstream file(setting.data / "reversi" / fmt::format("fforum-{}.obf", range));
    for (std::string line; std::getline(file, line);) {
      if (const std::size_t colon = line.find(':'); colon != std::string::npos) {
        problems.push_back({line.substr(0, line.find(';')), std::stoi(line.substr(colon + 1))});
      }
    }
  }
  if (problems.size() != 59) {
    throw std::runtime_error((setting.data / "reversi").string() + " lacks problems 1 to 59");
  }
  return {problems.begin() + first - 1, problems.begin() + last};
}

std::string script_of(const std::vector<ReversiProblem>& problems) {
  std::string script;
  for (const ReversiProblem& problem : problems) {
    script += problem.position + "\n";
  }
  return script;
}

void check_score(std::string_view solver, const ReversiProblem& problem, std::optional<int> score) {
  if (score != problem.score) {
    throw std::runtime_error(
        fmt::format("{} did not find the score {} of {}", solver, problem.score, problem.position));
  }
}

Measurement solve_with_ours(const Setting& setting, const std::vector<ReversiProblem>& problems,
                            int threads) {
  Measurement measurement = measure(
      {.command = {setting.tabuleiro, "solve", "reversi", "--threads", std::to_string(threads)},
       .input = script_of(problems)});
  measurement.lines.resize(problems.size());
  for (std::size_t at = 0; at < problems.size(); ++at) {
    int score = 0;
    const bool is_number = !(std::istringstream(measurement.lines[at]) >> score).fail();
    check_score("Tabuleiro", problems[at], is_number ? std::optional(score) : std::nullopt);
  }
  return measurement;
}

/// With 2^22 entries of 16 bytes, its table is as large as ours.
Measurement solve_with_zebra(const std::filesystem::path& scrzebra,
                             const std::vector<ReversiProblem>& problems) {
  const ScratchFolder folder;
  folder.link(scrzebra.parent_path() / "coeffs2.bin");
  folder.write("in", script_of(problems));
  Measurement measurement = measure(
      {.command = {scrzebra, "-n", "1", "-h", "22", "-b", "0", "-e", "0", "-script", "in", "out"},
       .folder = folder.path()});
  std::ifstream answers(folder.path() / "out");
  for (const ReversiProblem& problem : problems) {
    int black = 0;
    int white = 0;
    char dash = 0;
    const bool is_result = !(answers >> black >> dash >> white).fail();
    const int score = problem.position.ends_with('X') ? black - white : white - black;
    check_score("Zebra", problem, is_result ? std::optional(score) : std::nullopt);
  }
  return measurement;
}

void compare_reversi_solvers(const Setting& setting) {
  print_heading({"Problems", "Tabuleiro", "Zebra", "Ratio"});
  for (const auto& [first, last] : {std::pair{1, 39}, {40, 44}}) {
    const std::vector<ReversiProblem> problems = read_problems(setting, first, last);
    const double ours = solve_with_ours(setting, problems, 1).cpu_seconds;
    std::vector<std::string> row = {fmt::format("{}-{}", first, last), figure(ours), "-", "-"};
    if (setting.peers.contains("zebra")) {
      const double theirs = solve_with_zebra(setting.peers.at("zebra"), problems).cpu_seconds;
      row[2] = figure(theirs);
      row[3] = figure(ours / theirs);
    }
    print_row(row);
  }
}

void compare_reversi_threads(const Setting& setting) {
  const std::vector<ReversiProblem> problems = read_problems(setting, 45, 47);
  print_heading({"Problems", "One thread", "Two threads", "Speed-up"});
  const double one = solve_with_ours(setting, problems, 1).wall_seconds;
  const double two = solve_with_ours(setting, problems, 2).wall_seconds;
  print_row({"45-47", figure(one), figure(two), figure(one / two)});
}

/// By Edax's own clock and for the last ply alone, so its start-up is left out.
double time_edax_perft(const std::filesystem::path& edax) {
  // It will not start without weights, though counting moves uses none.
  const ScratchFolder folder;
  folder.write("zeros", "XADELAVE" + std::string(std::size_t{16} << 20, '\0'));
  const Measurement run =
      measure({.command = {edax, "-eval-file", "zeros", "-book-usage", "off", "-n", "1"},
               .input = "perft 11\n",
               .folder = folder.path()});
  for (const std::string& line : run.lines) {
    // Edax leaves out the games that ended earlier.
    if (const std::size_t colon = line.find(':');
        line.find(" 212258216,") != std::string::npos && colon != std::string::npos) {
      return 60 * std::stod(line.substr(line.rfind(',', colon) + 1)) +
             std::stod(line.substr(colon + 1));
    }
  }
  throw std::runtime_error("Edax did not count 11 plies");
}

void compare_reversi_perft(const Setting& setting) {
  const Measurement ours = measure({.command = {setting.tabuleiro, "perft", "reversi", "11"}});
  if (ours.lines != std::vector<std::string>{"212258800"}) {
    throw std::runtime_error("our count differs from the published one");
  }
  std::vector<std::string> row = {"11", figure(ours.cpu_seconds), "-", "-"};
  if (setting.peers.contains("edax")) {
    const double theirs = time_edax_perft(setting.peers.at("edax"));
    row[2] = figure(theirs);
    row[3] = figure(ours.cpu_seconds / theirs);
  }
  print_heading({"Depth", "Tabuleiro", "Edax", "Ratio"});
  print_row(row);
}

void play_grhino(const Setting& setting) {
  if (!setting.peers.contains("grhino")) {
    fmt::print("Needs --grhino.\n");
    return;
  }
  play_reversi_match("GRhino", [&] { return start_grhino(setting.peers.at("grhino")); });
}

void play_ntest(const Setting& setting) {
  if (!setting.peers.contains("ntest") || !setting.peers.contains("ntest-files")) {
    fmt::print("Needs --ntest and --ntest-files.\n");
    return;
  }
  play_reversi_match("NTest", [&] {
    return start_ntest(setting.peers.at("ntest"), setting.peers.at("ntest-files"));
  });
}

}  // namespace

std::vector<Section> reversi_sections() {
  return {
      {"reversi", "CPU seconds for exact scores, one thread", {"zebra"}, compare_reversi_solvers},
      {"reversi-threads", "elapsed seconds on hard positions", {}, compare_reversi_threads},
      {"reversi-perft", "CPU seconds to count moves, no table", {"edax"}, compare_reversi_perft},
      {"reversi-grhino", "200 games at equal time", {"grhino"}, play_grhino},
      {"reversi-ntest", "200 games at equal time", {"ntest", "ntest-files"}, play_ntest},
  };
}

}  // namespace tabuleiro::bench
