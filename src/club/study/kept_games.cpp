#include "club/study/kept_games.hpp"

#include <algorithm>

#include <boost/json/parse.hpp>
#include <boost/json/value.hpp>
#include <fmt/format.h>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "base/typed_text.hpp"
#include "game/formats/foreign.hpp"
#include "game/formats/lines.hpp"
#include "game/formats/particulars.hpp"
#include "game/formats/wrappers.hpp"

namespace tabuleiro::club::study {
namespace {

/// Nothing for a cancelled game, which is no draw, or if the winners are not a list of seats.
std::optional<RecordedResult> result_of_record(const boost::json::value& root) {
  boost::system::error_code error;
  const boost::json::value* ending = root.find_pointer("/ending", error);
  const boost::json::value* winners = root.find_pointer("/winners", error);
  if ((ending != nullptr && *ending == "cancelled") || winners == nullptr || !winners->is_array()) {
    return std::nullopt;
  }
  RecordedResult result;
  for (const boost::json::value& winner : winners->get_array()) {
    const int seat = winner.to_number<int>(error);
    if (error || seat < 0 || seat >= max_seats) {
      return std::nullopt;
    }
    result.winners.insert(static_cast<Seat>(seat));
  }
  return result;
}

/// Whether the start of a text is that of a JSON object or a list of them, perhaps in a chat's
/// fence.
bool opens_an_object(std::string_view head) {
  head = base::skip(head, ascii_blanks);
  if (head.starts_with("```")) {
    take_line(head);
  }
  return base::skip(head, " \t\n[").starts_with('{');
}

/// What a list shows of a record, without the cost of replaying it.
KeptGame glance_at_record(const Place& place, std::string_view record) {
  boost::system::error_code ignored;
  const boost::json::value root = boost::json::parse(record, ignored);
  const auto text_at = [&](const std::string& pointer) -> std::string {
    const boost::json::value* found = root.find_pointer(pointer, ignored);
    return found != nullptr && found->is_string() ? found->get_string().c_str() : "";
  };
  const auto number_at = [&](const std::string& pointer) -> std::int64_t {
    const boost::json::value* found = root.find_pointer(pointer, ignored);
    return found != nullptr && found->is_int64() ? found->get_int64() : -1;
  };
  KeptGame kept{
      .place = place, .game = excerpt_of(text_at("/game")), .record = std::string(record)};
  for (Seat seat = 0; seat < max_seats; ++seat) {
    const std::string at = fmt::format("/seats/{}/", seat);
    if (const std::string name = name_in(text_at(at + "name")); !text_at(at + "kind").empty()) {
      const std::int64_t level = number_at(at + "level");
      kept.names.push_back(name.empty() && level > 0 ? fmt::format("Bot {}", level) : name);
    }
  }
  kept.transcript = Transcript{.date = date_in(text_at("/date")), .result = result_of_record(root)};
  return kept;
}

}  // namespace

Reading<KeptGames> KeptGames::open(const Subject& subject, const std::string& bytes,
                                   Companions companions) {
  KeptGames games;
  games.game_ = subject.id;
  DecodedFile decoded = decode_file(bytes).value_or(DecodedFile{});
  // A byte-order mark leaves no doubt.
  if (!decoded.text.starts_with("\uFEFF") && decoded.text.find('\0') == std::string::npos) {
    games.presumed_encoding_ = decoded.converted_from;
  }
  const std::string head = with_plain_spaces(std::string(head_of(decoded.text)));
  games.is_blank_ = !decoded.text.empty() && trim(simplify(head)).empty();
  if (opens_an_object(head) &&
      (subject.analyst == nullptr ||
       mentions_any(head, {"tabuleiro-record", "\"rules_version\"", "\"entries\""}))) {
    games.records_ = with_plain_spaces(std::move(decoded.text));
    return games;
  }
  if (subject.analyst == nullptr) {
    const auto foreign = foreign_format_of(bytes);
    return foreign ? misread(Flaw::other_format, *foreign, "") : misread(Flaw::no_game, head, "");
  }
  return GameReader::of_file(*subject.analyst, bytes, std::move(companions))
      .map([&games](GameReader&& reader) {
        games.reader_ = std::move(reader);
        return std::move(games);
      });
}

std::optional<std::string_view> KeptGames::take_record() {
  std::string_view rest = std::string_view{records_}.substr(taken_);
  const std::optional<std::string_view> record = take_json_object(rest);
  taken_ = records_.size() - rest.size();
  if (record) {
    const std::size_t offset = taken_ - record->size();
    place_.line += std::ranges::count(
        std::string_view{records_}.substr(place_.offset, offset - place_.offset), '\n');
    place_.offset = offset;
    ++place_.game;
  }
  return record;
}

std::optional<KeptGame> KeptGames::next() {
  if (!reader_) {
    const std::optional<std::string_view> record = take_record();
    return record ? std::optional(glance_at_record(place_, *record)) : std::nullopt;
  }
  std::optional<FoundGame> found = reader_->next();
  if (!found) {
    return std::nullopt;
  }
  KeptGame kept{.place = found->place, .game = game_, .transcript = std::move(found->transcript)};
  if (kept.transcript) {
    kept.names.assign(kept.transcript->names.begin(), kept.transcript->names.end());
  }
  return kept;
}

bool KeptGames::skip() {
  return reader_ ? reader_->skip(1) == 1 : take_record().has_value();
}

double KeptGames::progress() const {
  return reader_ ? reader_->progress() : static_cast<double>(taken_) / records_.size();
}

Recognition recognise_file(const Catalogue& catalogue, const std::optional<Subject>& expected,
                           const std::string& bytes) {
  const auto read_first = [&bytes](const Subject& subject) -> Reading<Transcript> {
    Reading<KeptGames> games = KeptGames::open(subject, bytes);
    if (!games) {
      return tl::unexpected(games.error());
    }
    const std::optional<KeptGame> first = games->next();
    return first ? first->transcript : misread(Flaw::no_game, "", subject.analyst->info().example);
  };
  return recognise_by(catalogue, expected, read_first);
}

}  // namespace tabuleiro::club::study
