// The Go Text Protocol, as Reversi engines speak it.

#include <algorithm>
#include <cctype>

#include <fmt/format.h>

#include "base/text.hpp"
#include "frontends/arena/program_link.hpp"
#include "frontends/arena/protocol_driver.hpp"

namespace tabuleiro::arena {
namespace {

struct GtpReply {
  bool success = false;
  /// Its first line, in lower case.
  std::string text;
};

std::string_view gtp_colour(Seat seat) {
  return seat == 0 ? "black" : "white";
}

class GtpDriver final : public ProtocolDriver {
public:
  explicit GtpDriver(ProgramLink& link) : link_(link) {}

  Result<std::string> ask(const TableView& table, const OwnSeat& own) override {
    auto square =
        set_up()
            .and_then([&] { return catch_up(table.log); })
            .and_then([&] { return hand_turn_to(own.seat); })
            .and_then([&] { return order(fmt::format("genmove {}", gtp_colour(own.seat))); });
    if (square == "resign") {
      return refuse(forfeits::resigned, "resigned");
    }
    ++known_moves_;
    return square;
  }

  void conclude(const TableView& /*table*/) override { std::ignore = link_.send("quit"); }

private:
  Result<> set_up() {
    if (std::exchange(is_set_up_, true)) {
      return {};
    }
    return order("boardsize 8")
        .and_then([this](const std::string&) { return order("clear_board"); })
        .map([](const std::string&) {});
  }

  Result<> catch_up(const std::vector<LoggedAction>& log) {
    for (; known_moves_ < log.size(); ++known_moves_) {
      const LoggedAction& move = log[known_moves_];
      const auto played = hand_turn_to(move.seat).and_then(
          [&] { return order(fmt::format("play {} {}", gtp_colour(move.seat), move.action)); });
      if (!played) {
        return refuse(played.error());
      }
    }
    return {};
  }

  /// Some engines need a forced pass written out. Others make it by themselves and refuse the
  /// written one, so that refusal is no fault.
  Result<> hand_turn_to(Seat mover) {
    if (std::exchange(last_mover_, mover) != mover) {
      return {};
    }
    const std::string pass = fmt::format("play {} pass", gtp_colour(opponent_of(mover)));
    return propose(pass).map([](const GtpReply&) {});
  }

  /// The reply's text, if the engine obeys.
  Result<std::string> order(const std::string& command) {
    return propose(command).and_then([&](const GtpReply& reply) -> Result<std::string> {
      if (!reply.success) {
        return refuse(forfeits::bad_answer,
                      fmt::format("refused '{}' with {}", command, excerpt(reply.text)));
      }
      return reply.text;
    });
  }

  Result<GtpReply> propose(const std::string& command) {
    Result<std::string> line = link_.send(command).map([] { return std::string(); });
    while (line && line->empty()) {
      line = link_.receive();
    }
    if (!line) {
      return refuse(line.error());
    }
    if (!line->starts_with('=') && !line->starts_with('?')) {
      return refuse(forfeits::bad_answer, fmt::format("answered '{}' with {}, which is not GTP",
                                                      command, excerpt(*line)));
    }
    GtpReply reply{line->starts_with('='), std::string(trim(line->substr(1)))};
    std::ranges::transform(reply.text, reply.text.begin(),
                           [](unsigned char letter) { return std::tolower(letter); });
    // A blank line ends the reply.
    while (line && !line->empty()) {
      line = link_.receive();
    }
    return line.map([&](const std::string&) { return reply; });
  }

  ProgramLink& link_;
  bool is_set_up_ = false;
  /// How much of the table's log the engine has on its board.
  std::size_t known_moves_ = 0;
  Seat last_mover_ = 1;
};

}  // namespace

std::unique_ptr<ProtocolDriver> speak_gtp(ProgramLink& link) {
  return std::make_unique<GtpDriver>(link);
}

}  // namespace tabuleiro::arena
