#include "net/http/date.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

namespace tabuleiro::http {

std::string date_text(std::time_t time) {
  return fmt::format("{:%a, %d %b %Y %H:%M:%S} GMT", fmt::gmtime(time));
}

const std::string& current_date() {
  thread_local std::time_t formatted = -1;
  thread_local std::string text;
  if (const std::time_t now = std::time(nullptr); now != formatted) {
    formatted = now;
    text = date_text(now);
  }
  return text;
}

}  // namespace tabuleiro::http
