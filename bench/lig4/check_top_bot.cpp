// Plays the top Lig4 bot, in each seat, against every possible reply. It fails unless the bot
// decides every position within its budget and, in the first seat, always holds a win. Once the bot
// has no budget to run out of, a sample of the lines is enough to see how long it takes.

#include <algorithm>
#include <ctime>

#include <fmt/format.h>

#include "games/lig4/best_play.hpp"
#include "games/lig4/book.hpp"
#include "layers.hpp"

namespace tabuleiro::lig4 {
namespace {

constexpr std::size_t sample_size = 5'000;

struct Answer {
  Deliberation deliberation;
  double seconds = 0;
};

double thread_seconds() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

Layer sample_of(const Layer& layer) {
  Layer sample(std::min(sample_size, layer.size()));
  for (std::size_t at = 0; at < sample.size(); ++at) {
    sample[at] = layer[at * layer.size() / sample.size()];
  }
  return sample;
}

/// Prints a row, and returns the games that go on after the bot's moves.
Layer answer_all(const Layer& layer, const char* coverage) {
  std::vector<Answer> answers(layer.size());
  run_jobs(layer.size(), [&](std::size_t at) {
    const double started = thread_seconds();
    answers[at].deliberation = deliberate(board_after(layer[at]));
    answers[at].seconds = thread_seconds() - started;
  });

  Layer played;
  std::uint64_t most_nodes = 0;
  double slowest = 0;
  for (std::size_t at = 0; at < layer.size(); ++at) {
    const Board board = board_after(layer[at]);
    const auto& [bracket, nodes] = answers[at].deliberation;
    if (!bracket.is_decided() || (board.mover() == 0 && bracket.at_least <= 0)) {
      throw std::runtime_error(fmt::format("after '{}' the bot proves only a score from {} to {}",
                                           layer[at], bracket.at_least, bracket.at_most));
    }
    if (!board.after(bracket.move).is_over()) {
      played.push_back(layer[at] + digit_of(bracket.move));
    }
    most_nodes = std::max(most_nodes, nodes);
    slowest = std::max(slowest, answers[at].seconds);
  }
  fmt::print("{:5}  {:9} {:7}  {:10}  {:7.3f} s\n", layer.front().size(), layer.size(), coverage,
             most_nodes, slowest);
  std::fflush(stdout);
  return played;
}

void check_from(Layer layer) {
  fmt::print("discs  positions          most nodes    slowest\n");
  while (!layer.empty()) {
    const bool budgeted = layer.front().size() < discs_for_perfect_play;
    layer = after_every_move(budgeted ? answer_all(layer, "all")
                                      : answer_all(sample_of(layer), "sampled"));
  }
}

}  // namespace
}  // namespace tabuleiro::lig4

int main() {
  try {
    tabuleiro::lig4::check_from({""});
    tabuleiro::lig4::check_from(tabuleiro::lig4::after_every_move({""}));
  } catch (const std::runtime_error& error) {
    fmt::print(stderr, "check_top_bot: {}\n", error.what());
    return 1;
  }
}
