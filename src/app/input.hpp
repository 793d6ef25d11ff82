#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include "base/result.hpp"

namespace tabuleiro::app {

/// The text of a file, or of standard input for "-". Says so on standard error if its encoding had
/// to be presumed. A refusal names the file.
Result<std::string> read_text_file(const std::string& file);

/// If standard input is a file, puts its text in its place, as UTF-8. A keyboard or a pipe is
/// answered line by line, which is too little to tell an encoding by, and is left as it is.
Result<> decode_redirected_input();

/// Standard input, which seems to end once a stop is requested.
class StoppableInput {
public:
  explicit StoppableInput(std::stop_token stop) : stop_(std::move(stop)) {}

  std::optional<char> next_byte();

private:
  void refill();

  std::stop_token stop_;
  std::vector<char> buffer_;
  std::size_t taken_ = 0;
  bool has_ended_ = false;
};

}  // namespace tabuleiro::app
