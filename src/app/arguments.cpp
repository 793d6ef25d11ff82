#include "app/arguments.hpp"

#include <algorithm>
#include <string_view>

namespace tabuleiro::app {

std::vector<std::string> take_arguments(std::span<char* const> arguments) {
  constexpr std::string_view after_scheme = "://";
  std::vector<std::string> copies(arguments.begin(), arguments.end());
  for (char* const argument : arguments) {
    const std::string_view text = argument;
    const std::size_t start = text.find(after_scheme);
    if (start != std::string_view::npos &&
        text.find_first_of("@?", start) != std::string_view::npos) {
      std::fill(argument + start + after_scheme.size(), argument + text.size(), '*');
    }
  }
  return copies;
}

}  // namespace tabuleiro::app
