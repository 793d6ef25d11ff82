#include "club/study/analysts.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/enum_names.hpp"
#include "base/text.hpp"
#include "game/formats/foreign.hpp"
#include "game/formats/lines.hpp"
#include "table/record_file.hpp"

namespace tabuleiro::club::study {
namespace {

/// Whether the text is foreign to the notation. A stray digit further on is only a slip.
bool is_foreign(const Misreading& misreading) {
  return misreading.move == 0 || (misreading.flaw == Flaw::not_a_move &&
                                  (misreading.move == 1 || !parse_natural(misreading.text)));
}

/// Orders the readings of one text. Of two games in which it is legal, the one with the larger
/// board is the likelier to be studied.
std::pair<int, int> plausibility(const Recognition& candidate) {
  if (candidate.reading) {
    const GridView board = candidate.subject.analyst->replay({}).value().front().view;
    return {2, board.rows * board.columns};
  }
  const Misreading& misreading = candidate.reading.error();
  if (misreading.flaw == Flaw::other_format && misreading.text == unknown_binary) {
    return {-1, 0};
  }
  const bool knows_the_form = misreading.move == 0;
  const int moves_understood = misreading.move - (misreading.flaw == Flaw::not_a_move ? 1 : 0);
  return {knows_the_form ? 1 : 0, moves_understood};
}

}  // namespace

Line line_of(const TableView& table) {
  Line line{table.start};
  for (const LoggedAction& logged : table.log) {
    line.log.push_back(logged.action);
  }
  return line;
}

std::vector<Subject> subjects_of(const Catalogue& catalogue) {
  std::vector<Subject> subjects;
  for (const GameKind* kind : catalogue.current()) {
    if (kind->analyst() != nullptr) {
      subjects.push_back({kind->info().id, kind->analyst()});
    }
  }
  return subjects;
}

Result<Subject> find_subject(const Catalogue& catalogue, std::string_view id) {
  return catalogue.find(id).and_then([&](const GameKind* kind) -> Result<Subject> {
    if (kind->analyst() != nullptr) {
      return Subject{kind->info().id, kind->analyst()};
    }
    std::vector<std::string_view> ids;
    for (const Subject& subject : subjects_of(catalogue)) {
      ids.push_back(subject.id);
    }
    return refuse(no_engine, fmt::format("{} has no engine; the games with one are {}", id,
                                         fmt::join(ids, ", ")));
  });
}

Recognition recognise_record(const Catalogue& catalogue, const Subject& expected,
                             std::string_view text) {
  const std::string_view example = expected.analyst->info().example;
  const Result<Table> table = read_record_file(catalogue, text, Time{});
  if (!table) {
    return {expected, misread(Flaw::bad_record, trim(text), example)};
  }
  const TableView view = view_of(*table, nobody);
  const Result<Subject> subject = find_subject(catalogue, view.game);
  if (!subject) {
    return {expected, misread(Flaw::other_rules, view.game, example)};
  }
  Transcript transcript{line_of(view), {view.seats[0].name, view.seats[1].name}};
  if (view.conclusion->ending != Ending::rules) {
    transcript.early_end = {name_of(view.conclusion->ending), view.conclusion->outcome.winners};
  }
  return {*subject, std::move(transcript)};
}

Recognition recognise_by(const Catalogue& catalogue, const std::optional<Subject>& expected,
                         const std::function<Reading<Transcript>(const Subject&)>& read) {
  const std::vector<Subject> subjects = subjects_of(catalogue);
  const Subject first = expected.value_or(subjects.front());
  Recognition as_expected{first, read(first)};
  if (expected && as_expected.reading) {
    return as_expected;
  }
  Recognition best = as_expected;
  for (const Subject& subject : subjects) {
    if (subject.id == first.id) {
      continue;
    }
    Recognition candidate{subject, read(subject)};
    if (plausibility(candidate) > plausibility(best)) {
      best = std::move(candidate);
    }
  }
  if (!expected || is_foreign(as_expected.reading.error())) {
    return best;
  }
  if (best.reading) {
    as_expected.fits = best.subject.id;
  }
  return as_expected;
}

Recognition recognise(const Catalogue& catalogue, const Subject& expected, std::string_view text) {
  if (trim(text).starts_with('{') && !mentions_any(text, {"\"moves\"", "\"log_seats\""})) {
    return recognise_record(catalogue, expected, text);
  }
  return recognise_by(catalogue, expected,
                      [text](const Subject& subject) { return subject.analyst->read(text); });
}

}  // namespace tabuleiro::club::study
