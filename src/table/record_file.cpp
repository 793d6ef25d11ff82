#include "table/record_file.hpp"

#include <algorithm>
#include <charconv>
#include <stdexcept>

#include <boost/json/serialize.hpp>
#include <boost/json/stream_parser.hpp>
#include <boost/json/value_from.hpp>
#include <fmt/format.h>

#include "base/enum_names.hpp"
#include "base/text.hpp"
#include "table/request.hpp"

namespace tabuleiro::inline table {
namespace {

namespace json = boost::json;

constexpr std::string_view record_format = "tabuleiro-record";
/// The second has a "start". Only a game that needs it is written so, and older clubs read the
/// rest.
constexpr int plain_version = 1;
constexpr int version_with_start = 2;
/// The entries, other than actions, that decide how a game goes.
constexpr std::array record_events{EntryKind::resignation, EntryKind::walkover,
                                   EntryKind::no_show,     EntryKind::timeout,
                                   EntryKind::draw,        EntryKind::cancellation};

struct BadRecord : std::runtime_error {
  using std::runtime_error::runtime_error;
};

template <class T>
T or_bad_record(Result<T> result, std::string_view place) {
  if (!result) {
    throw BadRecord(fmt::format("{}: {}", place, result.error().message));
  }
  if constexpr (!std::is_void_v<T>) {
    return std::move(*result);
  }
}

/// An object of the file, which names itself and the field in whatever it refuses.
class RecordPart {
public:
  RecordPart(const json::value& value, std::string place)
      : fields_(value.if_object()), place_(std::move(place)) {
    if (fields_ == nullptr) {
      throw BadRecord(place_ + " must be a JSON object");
    }
  }

  const std::string& place() const { return place_; }
  bool has(std::string_view name) const { return fields_->contains(name); }
  const json::object& fields() const { return *fields_; }

  const json::value& field(std::string_view name) const {
    require(has(name), name, "present");
    return fields_->at(name);
  }
  std::string text(std::string_view name) const {
    require(field(name).is_string(), name, "a string");
    return std::string(field(name).get_string());
  }
  int integer(std::string_view name) const {
    boost::system::error_code error;
    const int number = field(name).to_number<int>(error);
    require(!error, name, "a whole number");
    return number;
  }
  const json::array& list(std::string_view name) const {
    require(field(name).is_array(), name, "a list");
    return field(name).get_array();
  }
  template <class Enum>
  std::optional<Enum> word(std::string_view name) const {
    const auto value = enum_named<Enum>(text(name));
    return value && name_of(*value) == text(name) ? value : std::nullopt;
  }

  void require(bool holds, std::string_view name, std::string_view expected) const {
    if (!holds) {
      throw BadRecord(fmt::format("{}: \"{}\" must be {}", place_, name, expected));
    }
  }

private:
  const json::object* fields_;
  std::string place_;
};

json::value parse_record_text(std::string_view text) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
    throw BadRecord("the file is in UTF-16; save it as UTF-8");
  }
  if (text.starts_with(byte_order_mark)) {
    text.remove_prefix(byte_order_mark.size());
  }
  json::stream_parser parser({}, {.max_depth = 8});
  boost::system::error_code error;
  const std::size_t read = parser.write(text, error);
  if (!error) {
    parser.finish(error);
  }
  if (error) {
    throw BadRecord(fmt::format("the file is not JSON in UTF-8: line {}: {}",
                                std::ranges::count(text.substr(0, read), '\n') + 1,
                                error.message()));
  }
  return parser.release();
}

Seed read_seed(const RecordPart& file) {
  const std::string digits = file.text("seed");
  Seed seed{};
  bool valid = digits.size() == 2 * seed.size();
  for (std::size_t byte = 0; valid && byte < seed.size(); ++byte) {
    const char* const first = &digits[2 * byte];
    valid = std::from_chars(first, first + 2, seed[byte], 16).ptr == first + 2;
  }
  file.require(valid, "seed", "64 hexadecimal digits");
  return seed;
}

Occupant read_seat(const RecordPart& seat) {
  const auto kind = seat.word<OccupantKind>("kind");
  seat.require(kind == OccupantKind::person || kind == OccupantKind::bot, "kind", "person or bot");
  return {.kind = *kind,
          .name = or_bad_record(display_name(seat.text("name")), seat.place()),
          .bot_level = kind == OccupantKind::bot ? seat.integer("level") : 0};
}

Entry read_entry(const RecordPart& entry, Time now) {
  if (entry.has("action")) {
    return {EntryKind::action, entry.integer("seat"), entry.text("action"), now};
  }
  const auto event = entry.word<EntryKind>("event");
  entry.require(std::ranges::count(record_events, event) > 0, "event",
                "resignation, walkover, no_show, timeout, draw or cancellation");
  return {*event, entry.integer("seat"), "", now};
}

void read_start(const RecordPart& start, TableRecord& record) {
  const auto opening = start.word<OpeningKind>("opening");
  start.require(opening && opening != OpeningKind::usual, "opening", "random or position");
  record.settings.opening = *opening;
  record.start_board = start.text("board");
  for (const json::value& action : start.list("log")) {
    start.require(action.is_string(), "log", "a list of strings");
    record.start_log.emplace_back(action.get_string());
  }
}

TableRecord read_opening(const Catalogue& catalogue, const RecordPart& file, Time now) {
  file.require(file.has("format") && file.text("format") == record_format, "format", record_format);
  const int version = file.integer("version");
  file.require(version == plain_version || version == version_with_start, "version",
               "1 or 2; a later one needs a newer Tabuleiro");
  TableRequest request{.game = file.text("game"), .settings = {.chat = false, .offers = false}};
  for (const json::value& seat : file.list("seats")) {
    request.seats.push_back(read_seat({seat, fmt::format("seat {}", request.seats.size())}));
  }
  const RecordPart options(file.field("options"), "\"options\"");
  for (const auto& option : options.fields()) {
    request.options[option.key()] = options.text(option.key());
  }
  TableRecord record = or_bad_record(new_record(catalogue, request, now), file.place());
  record.rules_version = file.integer("rules_version");
  record.chance_version = file.integer("chance_version");
  record.seed = read_seed(file);
  record.imported = true;
  if (version == version_with_start) {
    const RecordPart start(file.field("start"), "\"start\"");
    read_start(start, record);
    const GameKind* kind =
        or_bad_record(catalogue.find(record.game, record.rules_version), file.place());
    std::ranges::transform(or_bad_record(start_of(*kind, record), start.place()).opening,
                           record.start_log.begin(), &LoggedAction::action);
  }
  return record;
}

json::array winners_json(const Conclusion& conclusion) {
  const std::vector<Seat> winners = conclusion.outcome.winners.list();
  json::array list(winners.begin(), winners.end());
  return list;
}

/// Holds a file to the limits that keep a played game's log from growing without end.
class EntryLimits {
public:
  /// To be called before `table` is given `entry`.
  Result<> count(const Table& table, const Entry& entry) {
    // No entry can follow a cancellation, and an admin's may name a seat that has left.
    if (entry.seat < 0 || entry.seat >= std::ssize(table.record().seats) ||
        entry.kind == EntryKind::cancellation) {
      return {};
    }
    const MoveHistory& line = table.history();
    int& overtime = overtime_[entry.seat];
    if (entry.kind == EntryKind::timeout) {
      overtime = static_cast<int>(line.match().overtime_actions(entry.seat).size());
    } else if (entry.kind != EntryKind::action) {
      if (left_.contains(entry.seat)) {
        return refuse(codes::bad_record, "this seat has already left");
      }
      left_.insert(entry.seat);
    } else if (overtime > 0) {
      --overtime;
    } else if (line.count_secrets_of(entry.seat) >= Table::most_actions_a_turn) {
      return refuse(codes::bad_record,
                    fmt::format("a turn has at most {} actions", Table::most_actions_a_turn));
    }
    return {};
  }

private:
  /// The actions that the rules still make for a seat whose time ran out.
  std::array<int, max_seats> overtime_{};
  SeatSet left_;
};

Table read_game(const Catalogue& catalogue, const RecordPart& file, Time now) {
  Table table =
      or_bad_record(Table::replay(catalogue, read_opening(catalogue, file, now)), file.place());
  EntryLimits limits;
  for (const json::value& each : file.list("entries")) {
    const RecordPart entry(each, fmt::format("entry {}", table.record().entries.size() + 1));
    const Entry next = read_entry(entry, now);
    or_bad_record(limits.count(table, next).and_then([&] { return table.enter(next); }),
                  entry.place());
  }
  const auto& conclusion = table.conclusion();
  if (!conclusion) {
    throw BadRecord("the entries stop before the game is over");
  }
  file.require(file.word<Ending>("ending") == conclusion->ending, "ending",
               fmt::format("{}, as the entries have it", name_of(conclusion->ending)));
  const json::array winners = winners_json(*conclusion);
  const auto same_number = [](const json::value& given, const json::value& seat) {
    boost::system::error_code error;
    return given.to_number<int>(error) == seat.get_int64() && !error;
  };
  file.require(std::ranges::equal(file.list("winners"), winners, same_number), "winners",
               serialize(winners) + ", as the entries have it");
  return table;
}

json::array seats_for_file(const TableRecord& record) {
  json::array seats;
  for (const Occupant& occupant : record.seats) {
    // Only a cancelled game has an open seat.
    const bool bot = occupant.kind == OccupantKind::bot;
    json::object seat{{"kind", bot ? "bot" : "person"}, {"name", occupant.name}};
    if (bot) {
      seat["level"] = occupant.bot_level;
    }
    if (occupant.bot_account) {
      seat["bot_account"] = true;
    }
    seats.push_back(std::move(seat));
  }
  return seats;
}

json::array entries_for_file(const Table& table) {
  json::array entries;
  const auto& steps = table.history().steps();
  const std::vector<Entry>& log = table.record().entries;
  for (int number = 0; number < std::ssize(log); ++number) {
    const Entry& entry = log[number];
    // A file tells how the game went, and nothing of the club's admins.
    const EntryKind event = entry.kind == EntryKind::stop ? EntryKind::cancellation : entry.kind;
    if (std::ranges::binary_search(steps, number, {}, &MoveHistory::Step::entry)) {
      entries.push_back(json::object{{"seat", entry.seat}, {"action", entry.action}});
    } else if (std::ranges::count(record_events, event) > 0) {
      entries.push_back(json::object{{"seat", entry.seat}, {"event", name_of(event)}});
    }
  }
  return entries;
}

}  // namespace

Result<std::string> write_record_file(const Table& table) {
  if (!table.conclusion()) {
    return refuse(codes::not_over, "a game has a record once it is over");
  }
  const TableRecord& record = table.record();
  json::object file{{"format", record_format},
                    {"version", record.starts_as_usual() ? plain_version : version_with_start},
                    {"game", record.game},
                    {"rules_version", record.rules_version},
                    {"chance_version", record.chance_version},
                    {"options", json::value_from(record.setup)},
                    {"seed", to_hex(record.seed)},
                    {"seats", seats_for_file(record)},
                    {"entries", entries_for_file(table)},
                    {"ending", name_of(table.conclusion()->ending)},
                    {"winners", winners_json(*table.conclusion())}};
  if (!record.starts_as_usual()) {
    file["start"] = json::object{{"opening", name_of(record.settings.opening)},
                                 {"board", record.start_board},
                                 {"log", json::value_from(record.start_log)}};
  }
  return serialize(file) + '\n';
}

Result<Table> read_record_file(const Catalogue& catalogue, std::string_view text, Time now) {
  if (text.size() > largest_record_file) {
    return refuse(codes::too_large,
                  fmt::format("a record has at most {} bytes", largest_record_file));
  }
  try {
    const json::value file = parse_record_text(text);
    return read_game(catalogue, {file, "the record"}, now);
  } catch (const BadRecord& fault) {
    return refuse(codes::bad_record, fault.what());
  }
}

}  // namespace tabuleiro::inline table
