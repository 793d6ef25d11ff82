// Times our engines beside other programs and checks every answer; see
// docs/contributors/engines.md.

#include <algorithm>
#include <span>
#include <stdexcept>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "section.hpp"

namespace tabuleiro::bench {
namespace {

std::vector<Section> all_sections() {
  std::vector<Section> sections;
  for (const std::vector<Section>& of_a_game : {lig4_sections(), reversi_sections()}) {
    sections.insert(sections.end(), of_a_game.begin(), of_a_game.end());
  }
  return sections;
}

struct Request {
  Setting setting{.tabuleiro = TABULEIRO_PROGRAM};
  std::vector<Section> sections;
};

bool is_peer(const std::string& name) {
  return std::ranges::any_of(all_sections(), [&](const Section& section) {
    return std::ranges::count(section.peers, name) > 0;
  });
}

void set_path(Setting& setting, const std::string& name, const std::filesystem::path& path) {
  if (name == "data") {
    setting.data = path;
  } else if (name == "tabuleiro") {
    setting.tabuleiro = path;
  } else if (is_peer(name)) {
    setting.peers[name] = path;
  } else {
    throw std::invalid_argument("there is no option --" + name);
  }
  if (!std::filesystem::exists(path)) {
    throw std::invalid_argument(fmt::format("--{}: {} does not exist", name, path.string()));
  }
}

Section find_section(const std::string& name) {
  for (const Section& section : all_sections()) {
    if (section.name == name) {
      return section;
    }
  }
  throw std::invalid_argument("there is no section " + name);
}

Request parse_request(std::span<char*> words) {
  Request request;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const std::string word = words[at];
    if (!word.starts_with("--")) {
      request.sections.push_back(find_section(word));
    } else if (++at < words.size()) {
      set_path(request.setting, word.substr(2), std::filesystem::absolute(words[at]));
    } else {
      throw std::invalid_argument(word + " needs a path");
    }
  }
  if (request.setting.data.empty()) {
    throw std::invalid_argument("--data is required");
  }
  if (request.sections.empty()) {
    request.sections = all_sections();
  }
  return request;
}

void print_usage() {
  fmt::print(stderr,
             "usage: engines --data DIR [--tabuleiro PATH] [--PEER PATH]... [SECTION]...\n"
             "Runs the sections named, or all of them:\n");
  for (const Section& section : all_sections()) {
    fmt::print(stderr, "  {:18}{}\n", section.name, section.summary);
    if (!section.peers.empty()) {
      fmt::print(stderr, "  {:18}peers: --{}\n", "", fmt::join(section.peers, " --"));
    }
  }
}

int run(std::span<char*> words) {
  Request request;
  try {
    request = parse_request(words);
  } catch (const std::invalid_argument& error) {
    fmt::print(stderr, "engines: {}\n", error.what());
    print_usage();
    return 2;
  }
  int status = 0;
  for (const Section& section : request.sections) {
    fmt::print("\n{}: {}\n\n", section.name, section.summary);
    try {
      section.run(request.setting);
    } catch (const std::exception& error) {
      fmt::print(stderr, "engines: {}: {}\n", section.name, error.what());
      status = 1;
    }
  }
  return status;
}

}  // namespace
}  // namespace tabuleiro::bench

int main(int argc, char** argv) {
  return tabuleiro::bench::run(std::span(argv, argc).subspan(1));
}
