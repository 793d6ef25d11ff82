#include "frontends/arena/program_link.hpp"

#include <array>
#include <cerrno>

#include <fmt/format.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/text.hpp"

namespace tabuleiro::arena {
namespace {

using namespace std::chrono_literals;

/// Takes what the pipe holds now, and closes it at its end.
std::string drain(Descriptor& pipe) {
  std::array<char, std::size_t{64} * 1024> bytes;  // NOLINT(*-member-init): `read` fills it.
  const ssize_t count = read(pipe.get(), bytes.data(), bytes.size());
  if (count == 0) {
    pipe.reset();
  }
  return {bytes.data(), count > 0 ? static_cast<std::size_t>(count) : 0};
}

bool holds_unread_bytes(const Descriptor& pipe) {
  int count = 0;
  return ioctl(pipe.get(), FIONREAD, &count) == 0 && count > 0;
}

std::string_view last_line(std::string_view text) {
  text = trim(text);
  return trim(text.substr(text.find_last_of('\n') + 1));
}

}  // namespace

void ProgramLink::allow(std::chrono::milliseconds time) {
  allowed_ = time;
  deadline_ = Clock::now() + time;
}

Result<> ProgramLink::send(std::string_view line) {
  if (const std::string_view extra = trim(unheard_); !extra.empty()) {
    return refuse(forfeits::flooded, fmt::format("wrote {} unasked; notes belong on standard error",
                                                 excerpt(extra.substr(0, extra.find('\n')))));
  }
  unheard_.clear();
  answer_size_ = 0;
  unsent_ = std::string(line) + '\n';
  write_input();
  while (!unsent_.empty()) {
    if (auto waited = wait(); !waited) {
      return waited;
    }
  }
  return {};
}

Result<std::string> ProgramLink::receive() {
  while (unheard_.find('\n') == std::string::npos) {
    if (const auto waited = wait(); !waited) {
      return refuse(waited.error());
    }
  }
  const std::size_t end = unheard_.find('\n');
  const std::string line = unheard_.substr(0, end);
  unheard_.erase(0, end + 1);
  return std::string(trim(line));
}

void ProgramLink::hang_up() {
  unsent_.clear();
  process_->input.reset();
  while (!process_->fate() && Clock::now() < deadline_ && !stop_.stop_requested()) {
    unheard_.clear();
    pump(1ms);
  }
  pump(0ms);
}

void ProgramLink::pump(std::chrono::milliseconds patience) {
  std::array<pollfd, 3> pipes{{{process_->output.get(), POLLIN, 0},
                               {process_->errors.get(), POLLIN, 0},
                               {unsent_.empty() ? -1 : process_->input.get(), POLLOUT, 0}}};
  poll(pipes.data(), pipes.size(), static_cast<int>(patience.count()));
  if (pipes[0].revents != 0) {
    read_output();
  }
  if (pipes[1].revents != 0) {
    read_errors();
  }
  if (pipes[2].revents != 0) {
    write_input();
  }
}

void ProgramLink::read_output() {
  const std::string bytes = drain(process_->output);
  answer_size_ += bytes.size();
  unheard_ += bytes;
}

void ProgramLink::read_errors() {
  log_ += drain(process_->errors);
  if (log_.size() > longest_log) {
    log_.erase(0, log_.size() - longest_log);
  }
}

void ProgramLink::write_input() {
  const ssize_t count = write(process_->input.get(), unsent_.data(), unsent_.size());
  if (count > 0) {
    unsent_.erase(0, count);
  } else if (errno != EAGAIN && errno != EINTR) {
    // It has closed its input. Waiting for its answer will tell whether it died.
    unsent_.clear();
  }
}

Result<> ProgramLink::wait() {
  // These are asked first, so that whatever was written before then is still received.
  const std::optional<std::string> fate = process_->fate();
  const bool late = Clock::now() >= deadline_ || stop_.stop_requested();
  const std::size_t size_before = answer_size_;
  pump(fate || late ? 0ms : 10ms);
  if (answer_size_ > longest_answer) {
    return refuse(forfeits::flooded,
                  fmt::format("wrote more than {} KiB in one answer", longest_answer / 1024));
  }
  if (answer_size_ == size_before && (fate || late)) {
    return refuse(fate ? death(*fate) : silence());
  }
  return {};
}

Refusal ProgramLink::silence() const {
  std::string_view hint;
  if (!unsent_.empty() || holds_unread_bytes(process_->input)) {
    hint = ", and left its input unread";
  } else if (!process_->output.is_open()) {
    hint = ", and closed its output";
  } else if (!unheard_.empty()) {
    hint = ", and left a line unfinished";
  }
  return {forfeits::timed_out, fmt::format("gave no answer in {} ms{}", allowed_.count(), hint)};
}

Refusal ProgramLink::death(const std::string& fate) const {
  const std::string_view last_words = last_line(log_);
  return {forfeits::crashed,
          last_words.empty() ? fate : fmt::format("{}, saying {}", fate, excerpt(last_words))};
}

std::string excerpt(std::string_view text) {
  constexpr std::size_t longest = 120;
  std::string shown;
  for (const char byte : text.substr(0, longest)) {
    const bool printable = byte >= ' ' && byte <= '~';
    shown += printable ? std::string(1, byte)
                       : fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
  }
  return fmt::format("'{}{}'", shown, text.size() > longest ? "..." : "");
}

}  // namespace tabuleiro::arena
