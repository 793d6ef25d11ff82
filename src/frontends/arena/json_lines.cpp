// A program reads the API's table on one line, and writes the body that it would post as its
// action.

#include <boost/json/parse.hpp>
#include <fmt/format.h>

#include "frontends/arena/program_link.hpp"
#include "frontends/arena/protocol_driver.hpp"
#include "table/json.hpp"

namespace tabuleiro::arena {
namespace {

bool is_absent_or(const boost::json::object& answer, std::string_view field, int expected) {
  const boost::json::value* given = answer.if_contains(field);
  return given == nullptr || *given == expected;
}

Result<std::string> action_in(const std::string& line, const OwnSeat& own) {
  boost::system::error_code error;
  const boost::json::value parsed = boost::json::parse(line, error);
  const boost::json::object* answer = parsed.if_object();
  const boost::json::value* action = answer != nullptr ? answer->if_contains("action") : nullptr;
  if (action == nullptr || !action->is_string()) {
    return refuse(forfeits::bad_answer,
                  fmt::format(R"(answered {}, not a line such as {{"action": "{}"}})",
                              excerpt(line), own.legal.front()));
  }
  if (!is_absent_or(*answer, "seat", own.seat) || !is_absent_or(*answer, "n", own.next_number)) {
    return refuse(forfeits::bad_answer, fmt::format("answered {} when asked for seat {}, n {}",
                                                    excerpt(line), own.seat, own.next_number));
  }
  return std::string(action->get_string());
}

class JsonLinesDriver final : public ProtocolDriver {
public:
  explicit JsonLinesDriver(ProgramLink& link) : link_(link) {}

  Result<std::string> ask(const TableView& table, const OwnSeat& own) override {
    return show(table)
        .and_then([this] { return link_.receive(); })
        .and_then([&](const std::string& line) { return action_in(line, own); });
  }

  void conclude(const TableView& table) override { std::ignore = show(table); }

private:
  Result<> show(const TableView& table) { return link_.send(json_text(table)); }

  ProgramLink& link_;
};

}  // namespace

std::unique_ptr<ProtocolDriver> speak_json_lines(ProgramLink& link) {
  return std::make_unique<JsonLinesDriver>(link);
}

}  // namespace tabuleiro::arena
