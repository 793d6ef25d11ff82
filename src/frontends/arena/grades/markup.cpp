#include "frontends/arena/grades/markup.hpp"

#include "base/text.hpp"

namespace tabuleiro::arena {

std::string escape_html(std::string_view text) {
  std::string html;
  while (!text.empty()) {
    const std::size_t special = text.find_first_of("&<>\"'\n\t");
    html += printable(text.substr(0, special));
    if (special == std::string_view::npos) {
      break;
    }
    html += fmt::format("&#{};", static_cast<int>(text[special]));
    text.remove_prefix(special + 1);
  }
  return html;
}

}  // namespace tabuleiro::arena
