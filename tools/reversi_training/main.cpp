// The two steps that `train`, beside this file, alternates to make Reversi's weights.

#include <cmath>
#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <string>

#include <fmt/format.h>

#include "base/text.hpp"
#include "game/chance.hpp"
#include "model.hpp"
#include "self_play.hpp"

namespace tabuleiro::reversi {
namespace {

constexpr std::string_view usage =
    "usage: reversi_training play GAMES_OUT WEIGHTS|none SEED GAMES DEPTH SOLVED_EMPTIES\n"
    "       reversi_training fit WEIGHTS_OUT EPOCHS LAMBDA_PERCENT GAMES...\n";

template <class Item>
std::vector<Item> read_items(const std::string& path) {
  const std::uintmax_t bytes = std::filesystem::file_size(path);
  std::vector<Item> items(bytes / sizeof(Item));
  std::ifstream file(path, std::ios::binary);
  if (bytes % sizeof(Item) != 0 ||
      !file.read(reinterpret_cast<char*>(items.data()), static_cast<std::streamsize>(bytes))) {
    throw std::runtime_error(path + " is unreadable or was not made by this tool");
  }
  return items;
}

/// The file appears whole or not at all, so that an interrupted training can be resumed.
template <class Item>
void write_items(const std::string& path, const std::vector<Item>& items) {
  const std::string draft = path + ".part";
  std::ofstream file(draft, std::ios::binary);
  file.write(reinterpret_cast<const char*>(items.data()), items.size() * sizeof(Item));
  file.close();
  if (!file) {
    throw std::runtime_error("cannot write " + draft);
  }
  std::filesystem::rename(draft, path);
}

int number_in(const std::string& text) {
  const std::optional<int> number = parse_natural(text);
  if (!number) {
    throw std::runtime_error(text + " is not a whole number");
  }
  return *number;
}

void run_play(std::span<const std::string> words) {
  constexpr std::size_t size = layer_count * weight_count;
  const std::vector<std::int8_t> layers =
      words[1] == "none" ? std::vector<std::int8_t>(size) : read_items<std::int8_t>(words[1]);
  if (layers.size() != size) {
    throw std::runtime_error(fmt::format("{} must hold {} bytes", words[1], size));
  }
  const SelfPlay plan{.seed = static_cast<std::uint64_t>(number_in(words[2])),
                      .games = number_in(words[3]),
                      .depth = number_in(words[4]),
                      .solved_empties = number_in(words[5])};
  write_items(words[0], play_games(Evaluation(layers), plan));
}

void print_errors(const Model& model, const std::vector<Sample>& unseen) {
  constexpr int band = 10;
  std::array<double, 6> squares{};
  std::array<int, 6> counts{};
  for (const Sample& sample : unseen) {
    const double error = model.error_on(sample) / eighths_per_disc;
    squares.at(sample.position.empties() / band) += error * error;
    ++counts.at(sample.position.empties() / band);
  }
  fmt::print("RMS error in discs on unseen games, by tens of empty squares:");
  for (std::size_t index = 0; index < counts.size(); ++index) {
    fmt::print(" {:.3f}", std::sqrt(squares[index] / std::max(counts[index], 1)));
  }
  fmt::print("\n");
}

void run_fit(std::span<const std::string> words) {
  constexpr std::size_t unseen_games = 4'000;
  std::vector<PlayedGame> games;
  for (const std::string& path : words.subspan(3)) {
    const std::vector<PlayedGame> more = read_items<PlayedGame>(path);
    games.insert(games.end(), more.begin(), more.end());
  }
  const float lambda = static_cast<float>(number_in(words[2])) / 100;
  std::vector<Sample> samples;
  std::vector<Sample> unseen;
  samples.reserve(games.size() * PlayedGame{}.turns.size());
  const std::size_t seen_games = games.size() - std::min(unseen_games, games.size() / 10);
  for (std::size_t game = 0; game < games.size(); ++game) {
    add_samples(games[game], lambda, game < seen_games ? samples : unseen);
  }
  Chance chance(samples.size());
  for (int left = static_cast<int>(samples.size()); left > 1; --left) {
    std::swap(samples[left - 1], samples[chance.below(left)]);
  }

  Model model;
  model.fit(samples, number_in(words[1]));
  print_errors(model, unseen);
  write_items(words[0], model.layers());
}

}  // namespace
}  // namespace tabuleiro::reversi

int main(int argc, char** argv) {
  const std::vector<std::string> words(argv + 1, argv + argc);
  try {
    if (words.size() == 7 && words[0] == "play") {
      tabuleiro::reversi::run_play(std::span(words).subspan(1));
    } else if (words.size() >= 5 && words[0] == "fit") {
      tabuleiro::reversi::run_fit(std::span(words).subspan(1));
    } else {
      fmt::print(stderr, "{}", tabuleiro::reversi::usage);
      return 2;
    }
  } catch (const std::exception& failure) {
    fmt::print(stderr, "reversi_training: {}\n", failure.what());
    return 1;
  }
}
