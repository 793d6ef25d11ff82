#pragma once

#include <string>

namespace tabuleiro::cli {

/// Asks the desktop, if there is one, to show `url`. Neither waits nor reports a failure.
void open_in_browser(std::string url);

}  // namespace tabuleiro::cli
