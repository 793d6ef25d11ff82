#include "fuzz/target.hpp"

#include <cstdlib>

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <fmt/format.h>

namespace tabuleiro::fuzz {

void require(bool holds, std::string_view promise) {
  if (!holds) {
    fmt::print(stderr, "broken promise: {}\n", promise);
    std::abort();
  }
}

bool is_utf8(std::string_view text) {
  // The parser checks the encoding, and the serializer does not.
  boost::system::error_code error;
  boost::json::parse(boost::json::serialize(boost::json::string_view(text)), error);
  return !error;
}

}  // namespace tabuleiro::fuzz
