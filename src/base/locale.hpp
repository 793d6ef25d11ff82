#pragma once

#include <cstdlib>
#include <string_view>

namespace tabuleiro::inline base {

/// The first of LC_ALL, LC_MESSAGES and LANG that is set, such as "pt_BR.UTF-8", or else empty.
inline std::string_view user_locale() {
  for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (const char* locale = std::getenv(variable); locale != nullptr && *locale != '\0') {
      return locale;
    }
  }
  return {};
}

}  // namespace tabuleiro::inline base
