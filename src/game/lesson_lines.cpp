#include "game/lesson_lines.hpp"

#include <algorithm>
#include <iterator>
#include <sstream>
#include <string>

namespace tabuleiro::inline game {
namespace {

std::vector<std::string> actions_in_line(std::string_view line) {
  std::istringstream words{std::string(line)};
  return {std::istream_iterator<std::string>(words), {}};
}

struct RuledLine {
  std::vector<std::string> actions;
  Ruling ruling;
};

/// The first of `lines` that begins with all that has been played, or null.
const RuledLine* line_followed(const std::vector<RuledLine>& lines, const StepTry& so_far) {
  const auto found = std::ranges::find_if(lines, [&](const RuledLine& line) {
    return line.actions.size() >= so_far.log.size() &&
           std::ranges::equal(so_far.log, std::span(line.actions).first(so_far.log.size()), {},
                              &StepAction::action);
  });
  return found == lines.end() ? nullptr : &*found;
}

/// The right ones come first, since a mistake may begin as one of them does.
std::vector<RuledLine> ruled_lines_of(const WrittenStep& written) {
  std::vector<RuledLine> lines;
  lines.reserve(written.right.size() + written.mistakes.size());
  for (const std::string_view line : written.right) {
    lines.push_back({actions_in_line(line), Ruling::right()});
  }
  for (const auto& [line, fault] : written.mistakes) {
    lines.push_back({actions_in_line(line), Ruling::punished(fault)});
  }
  return lines;
}

StepJudge judge_by_lines(const WrittenStep& written) {
  return [lines = ruled_lines_of(written), otherwise = written.otherwise](const StepTry& so_far) {
    const RuledLine* line = line_followed(lines, so_far);
    if (line == nullptr) {
      return otherwise.at(std::min(so_far.count_by(so_far.learner), otherwise.size()) - 1);
    }
    const bool is_under_way =
        line->ruling.kind == Ruling::Kind::right && so_far.log.size() < line->actions.size();
    return is_under_way ? Ruling::go_on() : line->ruling;
  };
}

Rivals rivals_by_lines(const WrittenStep& written) {
  return [lines = ruled_lines_of(written), bot = bot_rivals(written.rival_level)](
             const StepTry& so_far, Seat seat) {
    const RuledLine* line = line_followed(lines, so_far);
    return line != nullptr && so_far.log.size() < line->actions.size()
               ? std::vector{line->actions[so_far.log.size()]}
               : bot(so_far, seat);
  };
}

std::vector<std::string> solution_of(const WrittenStep& written) {
  std::vector<std::string> own = actions_in_line(written.solution);
  if (own.empty()) {
    const std::vector<std::string> line = actions_in_line(written.right.at(0));
    for (std::size_t turn = 0; turn < line.size(); turn += 2) {
      own.push_back(line[turn]);
    }
  }
  return own;
}

}  // namespace

LessonStep step_from(const WrittenStep& written) {
  LessonStep step{.id = written.id,
                  .start = {.board = std::string(written.board)},
                  .learner = written.learner,
                  .rivals = rivals_by_lines(written),
                  .judge = judge_by_lines(written),
                  .claim = written.claim};
  for (std::string& action : actions_in_line(written.opening)) {
    step.start.actions.push_back({std::move(action)});
  }
  const auto note = [&](std::string_view fault) {
    if (std::ranges::find(step.faults, fault) == step.faults.end()) {
      step.faults.push_back(fault);
    }
  };
  std::ranges::for_each(written.mistakes, note, &WrittenStep::Mistake::fault);
  std::ranges::for_each(written.otherwise, note, &Ruling::fault);
  step.solution = solution_of(written);
  return step;
}

}  // namespace tabuleiro::inline game
