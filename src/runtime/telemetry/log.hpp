#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tabuleiro::telemetry {

/// From the most verbose to the least.
std::vector<std::string> log_levels();

/// Sends spdlog's lines of `level` and above to standard error, through a `TidySink`.
/// Call it before starting any thread.
void start_log(const std::string& level);

/// Shows every byte in printable ASCII, so that none can command a terminal or forge a line.
std::string escaped(std::string_view text);

}  // namespace tabuleiro::telemetry
