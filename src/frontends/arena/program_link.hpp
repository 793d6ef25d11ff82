#pragma once

#include <chrono>
#include <stop_token>

#include "base/result.hpp"
#include "frontends/arena/child_process.hpp"

namespace tabuleiro::arena {

/// The ways in which a program gives up or loses a game off the board. The message of such a
/// refusal has the program as its subject, as in "exited with status 1".
namespace forfeits {
inline constexpr Code crashed{"crashed", Fault::unavailable};
inline constexpr Code timed_out{"timed_out", Fault::unavailable};
inline constexpr Code flooded{"flooded", Fault::oversized};
inline constexpr Code bad_answer{"bad_answer", Fault::malformed};
inline constexpr Code illegal_action = codes::illegal_action;
inline constexpr Code over_limit{"over_limit", Fault::oversized};
inline constexpr Code resigned{"resigned", Fault::conflict};
}  // namespace forfeits

/// The start of what a program wrote, in quotes and safe to show on a terminal.
std::string excerpt(std::string_view text);

/// Lines to and from a program that may misbehave in any way. No call waits beyond the time
/// allowed, or long after a stop is requested, and each refusal is one of `forfeits`.
class ProgramLink {
public:
  static constexpr std::size_t longest_answer = std::size_t{64} * 1024;
  static constexpr std::size_t longest_log = std::size_t{64} * 1024;

  ProgramLink(std::unique_ptr<ChildProcess> process, std::stop_token stop)
      : process_(std::move(process)), stop_(std::move(stop)) {}

  /// Starts the time that all calls share, until the next `allow`.
  void allow(std::chrono::milliseconds time);

  /// Refuses if the program has written something that nobody asked for.
  Result<> send(std::string_view line);
  /// Without its line end. All that is received after one `send` may fill `longest_answer` bytes.
  Result<std::string> receive();
  /// Closes the program's input, and waits for it to exit or for the time to run out.
  void hang_up();

  /// The end of what the program wrote to its standard error.
  const std::string& log() const { return log_; }

private:
  using Clock = std::chrono::steady_clock;

  /// Moves bytes in both directions, waiting a moment if there are none to move.
  void pump(std::chrono::milliseconds patience);
  void read_output();
  void read_errors();
  void write_input();
  /// Pumps once, or says why there is no point in waiting any longer.
  Result<> wait();
  Refusal silence() const;
  Refusal death(const std::string& fate) const;

  std::unique_ptr<ChildProcess> process_;
  std::stop_token stop_;
  std::chrono::milliseconds allowed_{};
  Clock::time_point deadline_;
  std::string unsent_;
  std::string unheard_;
  std::size_t answer_size_ = 0;
  std::string log_;
};

}  // namespace tabuleiro::arena
