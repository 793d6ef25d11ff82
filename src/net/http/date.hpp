#pragma once

#include <ctime>
#include <string>

namespace tabuleiro::http {

/// Such as "Sun, 06 Nov 1994 08:49:37 GMT", in any locale and time zone.
std::string date_text(std::time_t time);

/// The value of a response's Date header. A thread formats it at most once a second.
const std::string& current_date();

}  // namespace tabuleiro::http
