#include "app/input.hpp"

#include <cerrno>
#include <cstring>

#include <fmt/format.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/print.hpp"
#include "base/encoding.hpp"
#include "club/roster_file/files.hpp"

namespace tabuleiro::app {

Result<std::string> read_text_file(const std::string& file) {
  const std::string name = file == "-" ? "standard input" : file;
  Result<DecodedFile> decoded = club::roster_file::read_file(file).and_then(
      [](const std::string& bytes) { return decode_file(bytes); });
  if (!decoded) {
    return refuse(decoded.error().code, fmt::format("{} {}", name, decoded.error().message));
  }
  // A byte-order mark leaves no doubt.
  if (!decoded->converted_from.empty() && !decoded->text.starts_with("\uFEFF")) {
    print_complaint(name + " is not UTF-8 and was read as " + decoded->converted_from);
  }
  return with_plain_spaces(std::move(decoded->text));
}

Result<> decode_redirected_input() {
  struct stat status {};
  if (fstat(STDIN_FILENO, &status) != 0 || !S_ISREG(status.st_mode) ||
      std::cmp_greater(status.st_size, club::roster_file::largest_file_mib << 20U)) {
    return {};
  }
  return read_text_file("-").and_then([](const std::string& text) -> Result<> {
    const int copy = memfd_create("input", MFD_CLOEXEC);
    if (copy < 0 || pwrite(copy, text.data(), text.size(), 0) != std::ssize(text) ||
        dup2(copy, STDIN_FILENO) < 0) {
      return refuse(codes::unavailable,
                    fmt::format("standard input cannot be read: {}", std::strerror(errno)));
    }
    close(copy);
    return {};
  });
}

std::optional<char> StoppableInput::next_byte() {
  if (taken_ == buffer_.size() && !has_ended_) {
    refill();
  }
  return has_ended_ ? std::nullopt : std::optional(buffer_[taken_++]);
}

void StoppableInput::refill() {
  constexpr int look_for_stop_ms = 100;
  constexpr std::size_t buffer_bytes = 16384;
  pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
  while (!stop_.stop_requested() && poll(&input, 1, look_for_stop_ms) <= 0) {
  }
  buffer_.resize(buffer_bytes);
  const ssize_t count = stop_.stop_requested() ? 0 : read(input.fd, buffer_.data(), buffer_bytes);
  has_ended_ = count <= 0;
  buffer_.resize(has_ended_ ? 0 : count);
  taken_ = 0;
}

}  // namespace tabuleiro::app
