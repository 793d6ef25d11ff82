#include "table/settings.hpp"

#include <fmt/format.h>

namespace tabuleiro::inline table {
namespace {

Result<> check_seconds(std::string_view name, std::chrono::seconds value, int least,
                       std::chrono::seconds most) {
  if (value.count() < least || value > most) {
    return refuse(codes::bad_request,
                  fmt::format("\"{}\" is from {} to {} seconds", name, least, most.count()));
  }
  return {};
}

}  // namespace

Result<> check_clock(const ClockRule& clock) {
  if (!clock.is_set()) {
    return {};
  }
  if (clock.turn.count() == 0) {
    return check_seconds("initial", clock.initial, 1, ClockRule::longest_initial).and_then([&] {
      return check_seconds("increment", clock.increment, 0, ClockRule::longest_increment);
    });
  }
  if (clock != ClockRule{.turn = clock.turn}) {
    return refuse(codes::bad_request, R"(a clock has "turn", or "initial" and "increment")");
  }
  return check_seconds("turn", clock.turn, 1, ClockRule::longest_turn);
}

Result<> check_settings(const TableSettings& settings) {
  if (settings.listed && (settings.invite_only || !settings.spectators)) {
    return refuse(codes::bad_request, "a listed table takes spectators and is not invite_only");
  }
  const int least_no_show = settings.tournament.empty() ? 0 : 1;
  return check_clock(settings.clock).and_then([&] {
    return check_seconds("no_show", settings.no_show, least_no_show, ClockRule::longest_turn);
  });
}

}  // namespace tabuleiro::inline table
