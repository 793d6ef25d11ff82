#include "game/game_reader.hpp"

#include <algorithm>
#include <fstream>
#include <limits>
#include <utility>

#include <boost/algorithm/string/case_conv.hpp>
#include <fmt/format.h>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "base/typed_text.hpp"
#include "game/formats/foreign.hpp"
#include "game/formats/format.hpp"

namespace tabuleiro::inline game {
namespace {

// Readers look ahead within a line or a game, so these keep a whole file's time linear.
constexpr std::size_t longest_written_line = 16 * 1024;
constexpr std::size_t longest_written_game = 128 * 1024;

/// Empty if there is none.
std::string_view first_huge_line(std::string_view text) {
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    if (line.size() > longest_written_line) {
      return line;
    }
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
  return {};
}

/// Null if `content` is in none of the binary formats, or else of the textual ones.
const Format* format_of(const Analyst& analyst, std::string_view content, bool is_binary) {
  for (const Format& format : analyst.formats().list) {
    if ((format.medium == Medium::bytes) == is_binary && format.resembles(content)) {
      return &format;
    }
  }
  return nullptr;
}

}  // namespace

class GameReader::Cursor {
public:
  Cursor(const Analyst& analyst, const Format& format, std::string content, Companions companions)
      : format_(format),
        content_(format.medium == Medium::simple_text ? simplify(content) : std::move(content)),
        companions_(std::move(companions)),
        file_{content_, companions_, analyst},
        rest_(content_),
        place_{.line = format.medium == Medium::bytes ? 0 : 1} {}

  std::optional<std::string_view> take() {
    const std::optional<std::string_view> game = format_.take(rest_, file_);
    if (!game) {
      rest_ = {};
      return game;
    }
    if (place_.line > 0) {
      place_.line += std::count(file_.content.data() + place_.offset, game->data(), '\n');
    }
    place_.offset = game->data() - file_.content.data();
    ++place_.game;
    return game;
  }

  /// `game` is what `take` last returned.
  FoundGame read(std::string_view game) const {
    if (format_.medium != Medium::bytes && game.size() > longest_written_game) {
      return {place_, misread(Flaw::bad_record, game, file_.analyst.info().example)};
    }
    return {place_, format_.read(game, file_)};
  }

  std::string_view format() const { return format_.name; }

  double progress() const {
    return rest_.empty() ? 1 : 1 - static_cast<double>(rest_.size()) / content_.size();
  }

private:
  const Format& format_;
  std::string content_;
  Companions companions_;
  GameFile file_;
  std::string_view rest_;
  Place place_;
};

GameReader::GameReader(std::unique_ptr<Cursor> cursor) : cursor_(std::move(cursor)) {}
GameReader::GameReader(GameReader&&) noexcept = default;
GameReader& GameReader::operator=(GameReader&&) noexcept = default;
GameReader::~GameReader() = default;

Reading<GameReader> GameReader::of_file(const Analyst& analyst, std::string bytes,
                                        Companions companions) {
  if (const auto foreign = foreign_format_of(bytes)) {
    return misread(Flaw::other_format, *foreign, analyst.info().example);
  }
  if (const Format* format = format_of(analyst, bytes, true)) {
    return GameReader(
        std::make_unique<Cursor>(analyst, *format, std::move(bytes), std::move(companions)));
  }
  Result<DecodedFile> decoded = bytes.empty() ? DecodedFile{} : decode_file(bytes);
  if (!decoded || decoded->text.find('\0') != std::string::npos) {
    return misread(Flaw::other_format, unknown_binary, analyst.info().example);
  }
  return of_text(analyst, std::move(decoded->text));
}

Reading<GameReader> GameReader::of_text(const Analyst& analyst, std::string text) {
  text = with_plain_spaces(std::move(text));
  if (const auto foreign = foreign_format_of(text)) {
    return misread(Flaw::other_format, *foreign, analyst.info().example);
  }
  const Format& format = *format_of(analyst, text, false);
  if (const auto huge = format.ignores_lines ? "" : first_huge_line(text); !huge.empty()) {
    return misread(Flaw::bad_record, huge, analyst.info().example);
  }
  return GameReader(std::make_unique<Cursor>(analyst, format, std::move(text), Companions{}));
}

std::string_view GameReader::format() const {
  return cursor_->format();
}

std::optional<FoundGame> GameReader::next() {
  const std::optional<std::string_view> game = cursor_->take();
  return game ? std::optional(cursor_->read(*game)) : std::nullopt;
}

int GameReader::skip(int most) {
  int count = 0;
  while (count < most && cursor_->take()) {
    ++count;
  }
  return count;
}

double GameReader::progress() const {
  return cursor_->progress();
}

Reading<Transcript> Analyst::read(std::string_view text) const {
  Reading<GameReader> reader = GameReader::of_text(*this, std::string(text));
  if (!reader) {
    return tl::unexpected(reader.error());
  }
  std::optional<FoundGame> first = reader->next();
  if (!first) {
    return trim(simplify(text)).empty() ? Reading<Transcript>()
                                        : misread(Flaw::no_game, trim(text), info().example);
  }
  if (first->transcript) {
    first->transcript->games_left_out = reader->skip(std::numeric_limits<int>::max());
  }
  return std::move(first->transcript);
}

std::optional<std::string_view> take_all(std::string_view& rest, const GameFile& /*file*/) {
  const std::string_view game = trim(std::exchange(rest, {}));
  return game.empty() ? std::nullopt : std::optional(game);
}

std::string describe(const Place& place) {
  return place.line > 0 ? fmt::format("game {}, line {}", place.game, place.line)
                        : fmt::format("game {}, byte {}", place.game, place.offset);
}

std::optional<std::string> companion_name(const Analyst& analyst, std::string_view file_name) {
  std::string name = boost::to_upper_copy(std::string(file_name), std::locale::classic());
  return std::ranges::count(analyst.formats().companions, name) > 0 ? std::optional(std::move(name))
                                                                    : std::nullopt;
}

Companions companions_beside(const Analyst& analyst, const std::filesystem::path& file) {
  Companions companions;
  std::error_code unlisted;
  const std::filesystem::path folder = file.has_parent_path() ? file.parent_path() : ".";
  for (const auto& entry : std::filesystem::directory_iterator(folder, unlisted)) {
    const auto name = companion_name(analyst, entry.path().filename().string());
    if (name && entry.is_regular_file(unlisted)) {
      std::ifstream stream(entry.path(), std::ios::binary);
      companions[*name].assign(std::istreambuf_iterator<char>(stream), {});
    }
  }
  return companions;
}

}  // namespace tabuleiro::inline game
