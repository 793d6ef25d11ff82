#pragma once

#include <string>

namespace tabuleiro::app {

/// Asks the desktop, if there is one, to show `url`. Neither waits nor reports a failure.
/// Every user of the computer can read `url` in the list of processes.
void open_in_browser(std::string url);

}  // namespace tabuleiro::app
