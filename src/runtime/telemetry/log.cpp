#include "runtime/telemetry/log.hpp"

#include <cstdio>

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "runtime/telemetry/tidy_sink.hpp"

namespace tabuleiro::telemetry {

std::vector<std::string> log_levels() {
  return {"debug", "info", "warning", "error"};
}

void start_log(const std::string& level) {
  auto sink =
      std::make_shared<TidySink>([](const std::string& line) { std::fputs(line.c_str(), stderr); });
  auto logger = std::make_shared<spdlog::logger>("server", std::move(sink));
  logger->set_level(spdlog::level::from_str(level));
  spdlog::set_default_logger(std::move(logger));
}

std::string escaped(std::string_view text) {
  constexpr std::string_view special = "\\\n\r\t";
  constexpr std::string_view letters = "\\nrt";
  std::string shown;
  for (const char byte : text) {
    if (const std::size_t index = special.find(byte); index != std::string_view::npos) {
      shown += {'\\', letters[index]};
    } else if (byte >= ' ' && byte <= '~') {
      shown += byte;
    } else {
      shown += fmt::format("\\x{:02X}", static_cast<unsigned char>(byte));
    }
  }
  return shown;
}

}  // namespace tabuleiro::telemetry
