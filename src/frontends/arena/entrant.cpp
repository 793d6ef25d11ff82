#include "frontends/arena/entrant.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <wordexp.h>

#include "base/text.hpp"
#include "game/game.hpp"

namespace tabuleiro::arena {
namespace {

/// Leaves room for the number that tells namesakes apart.
constexpr std::size_t longest_default_name = longest_name - 4;

Result<std::vector<std::string>> split_command(const std::string& text) {
  wordexp_t expansion{};
  if (wordexp(text.c_str(), &expansion, WRDE_NOCMD) != 0) {
    return refuse(codes::bad_request,
                  "close the command's quotes, and put pipes and the like inside sh -c '...'");
  }
  std::vector<std::string> words(expansion.we_wordv, expansion.we_wordv + expansion.we_wordc);
  wordfree(&expansion);
  if (words.empty()) {
    return refuse(codes::bad_request, "the command is missing");
  }
  return words;
}

/// The command without folders, cut short if need be.
std::string name_after(const std::vector<std::string>& command) {
  std::string name;
  for (const std::string& word : command) {
    const std::string longer = name + ' ' + word.substr(word.find_last_of('/') + 1);
    if (longer.size() > longest_default_name || !display_name(longer)) {
      break;
    }
    name = longer;
  }
  return trim(name).empty() ? "program" : std::string(trim(name));
}

Result<Entrant> parse_specification(const std::string& text) {
  const std::string scheme = text.substr(0, text.find(':') + 1);
  const std::string rest = text.substr(scheme.size());
  if (scheme == "bot:") {
    const std::optional<int> level = parse_natural(rest);
    if (!level || *level > top_bot_level) {
      return refuse(codes::bad_request, fmt::format("a level is from 0 to {}", top_bot_level));
    }
    return Entrant{.name = text, .specification = text, .level = *level};
  }
  if (scheme != "gtp:" && scheme != "json:") {
    return refuse(codes::bad_request, "an entrant is bot:LEVEL, gtp:COMMAND or json:COMMAND");
  }
  return split_command(rest).map([&](const std::vector<std::string>& command) {
    return Entrant{.name = name_after(command),
                   .specification = text,
                   .protocol = scheme == "gtp:" ? Protocol::gtp : Protocol::json_lines,
                   .command = command};
  });
}

Result<Entrant> parse_entrant(const std::string& text) {
  const std::size_t equals = text.find('=');
  if (equals >= text.find(':')) {
    return parse_specification(text);
  }
  const auto name = display_name(text.substr(0, equals));
  if (!name || name->empty()) {
    return refuse(codes::bad_name,
                  fmt::format("a name is 1 to {} printable characters", longest_name));
  }
  return parse_specification(text.substr(equals + 1)).map([&](Entrant entrant) {
    entrant.name = *name;
    return entrant;
  });
}

}  // namespace

Result<> make_name_unique(Entrant& entrant, const std::vector<Entrant>& earlier) {
  const std::string plain = entrant.name;
  for (int number = 2; std::ranges::count(earlier, entrant.name, &Entrant::name) > 0; ++number) {
    entrant.name = fmt::format("{} #{}", plain, number);
  }
  if (!display_name(entrant.name)) {
    return refuse(codes::bad_name, "another entrant has that name");
  }
  return {};
}

Result<std::vector<Entrant>> parse_entrants(const std::vector<std::string>& texts,
                                            std::size_t fewest) {
  std::vector<Entrant> entrants;
  for (const std::string& text : texts) {
    Result<Entrant> entrant = parse_entrant(text);
    const Result<> ready = entrant ? make_name_unique(*entrant, entrants) : refuse(entrant.error());
    if (!ready) {
      return refuse(ready.error().code, fmt::format("\"{}\": {}", text, ready.error().message));
    }
    entrants.push_back(std::move(*entrant));
  }
  if (entrants.size() < fewest || entrants.size() > most_entrants) {
    return refuse(codes::bad_request, fmt::format("a contest has from {} to {} entrants, not {}",
                                                  fewest, most_entrants, entrants.size()));
  }
  return entrants;
}

}  // namespace tabuleiro::arena
