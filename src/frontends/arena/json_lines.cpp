// A program reads the API's table on one line, and writes the body that it would post as its
// action.

#include <boost/json/parse.hpp>
#include <fmt/format.h>

#include "frontends/arena/forfeit.hpp"
#include "frontends/arena/speaker.hpp"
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

class JsonLinesSpeaker final : public Speaker {
public:
  explicit JsonLinesSpeaker(Conversation& conversation) : conversation_(conversation) {}

  Result<std::string> ask(const TableView& table, const OwnSeat& own) override {
    return show(table)
        .and_then([this] { return conversation_.hear(); })
        .and_then([&](const std::string& line) { return action_in(line, own); });
  }

  void conclude(const TableView& table) override { std::ignore = show(table); }

private:
  Result<> show(const TableView& table) { return conversation_.say(json_text(table)); }

  Conversation& conversation_;
};

}  // namespace

std::unique_ptr<Speaker> speak_json_lines(Conversation& conversation) {
  return std::make_unique<JsonLinesSpeaker>(conversation);
}

}  // namespace tabuleiro::arena
