#include <algorithm>
#include <charconv>

#include "base/text.hpp"
#include "base/typed_text.hpp"
#include "game/formats/lines.hpp"
#include "game/formats/particulars.hpp"
#include "game/formats/wrappers.hpp"

namespace tabuleiro::inline game {
namespace {

constexpr std::string_view round_a_link = " \t\r\n<>\"'()[]";

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  for (std::size_t index = 0; index < text.size(); ++index) {
    unsigned char byte = 0;
    const char* const digits = text.data() + index + 1;
    if (text[index] == '%' && index + 2 < text.size() &&
        std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2) {
      decoded += static_cast<char>(byte);
      index += 2;
    } else {
      decoded += text[index] == '+' ? ' ' : text[index];
    }
  }
  return decoded;
}

/// The fields of an address's query and fragment.
class LinkFields {
public:
  explicit LinkFields(std::string_view link) {
    for (link.remove_prefix(until(link, "?#").size()); !link.empty();) {
      const std::string_view field = until(link.substr(1), "?#&");
      const std::string_view name = until(field, "=");
      fields_.emplace_back(name, field.substr(std::min(name.size() + 1, field.size())));
      link.remove_prefix(1 + field.size());
    }
  }

  /// Of the fields of that name, the one after `skipped` others. Empty if there is none.
  std::string operator()(std::string_view wanted, int skipped = 0) const {
    for (const auto& [name, value] : fields_) {
      if (name == wanted && skipped-- == 0) {
        return percent_decoded(value);
      }
    }
    return "";
  }

  std::string moves() const {
    const auto found = std::ranges::find_if(fields_, names_moves, &Field::first);
    return found == fields_.end() ? "" : percent_decoded(found->second);
  }

private:
  using Field = std::pair<std::string_view, std::string_view>;

  std::vector<Field> fields_;
};

bool is_analysis_link(std::string_view link) {
  return mentions_any(link, {"/analysis#"});
}

/// The id in ".../t/ID" or in "/analysis#table=ID"; otherwise empty.
std::string table_in(std::string_view link) {
  if (is_analysis_link(link)) {
    return LinkFields(link)("table");
  }
  const std::string_view path = until(link, "?#");
  const std::size_t mark = path.rfind("/t/");
  const std::string_view id = mark == std::string_view::npos ? "" : path.substr(mark + 3);
  return skip(id.substr(until(id, "/").size()), "/").empty() ? std::string(until(id, "/")) : "";
}

std::optional<std::string_view> take_link(std::string_view& rest) {
  while (!rest.empty()) {
    rest = skip(rest, round_a_link);
    std::string_view word = until(rest, round_a_link);
    rest.remove_prefix(word.size());
    // The punctuation of the sentence that it ends.
    word = word.substr(0, word.find_last_not_of(".,;!?") + 1);
    if (mentions_any(word, {"/", "?"}) &&
        (is_analysis_link(word) || !table_in(word).empty() || !LinkFields(word).moves().empty())) {
      return word;
    }
  }
  return std::nullopt;
}

bool resembles_link(std::string_view text) {
  std::string_view head = head_of(text);
  return take_link(head).has_value();
}

/// What the analysis board would show: the variation if there is one, as far as `at`.
Reading<Transcript> read_analysis_link(const LinkFields& field, const Formats& formats,
                                       std::string_view example) {
  if (!is_any(field("game"), {"", formats.game})) {
    return misread(Flaw::other_rules, "game=" + field("game"), example);
  }
  std::string moves = field("variation").empty() ? field("log") : field("variation");
  std::ranges::replace(moves, '.', ' ');
  return formats.read_plain(field("start") + ' ' + moves).map([&](Transcript transcript) {
    const std::size_t length = transcript.line.log.size();
    transcript.line = transcript.line.first(parse_natural(field("at")).value_or(length));
    transcript.names = {name_in(field("name")), name_in(field("name", 1))};
    const bool is_whole = field("variation").empty() && transcript.line.log.size() == length;
    if (is_whole && is_any(field("ending"), {"resignation", "timeout", "agreement", "walkover",
                                             "no_show", "cancelled"})) {
      transcript.early_end = EarlyEnd{field("ending")};
      if (is_any(field("winners"), {"0", "1"})) {
        transcript.early_end->winners.insert(field("winners") == "0" ? 0 : 1);
      }
    }
    return transcript;
  });
}

Reading<Transcript> read_link(std::string_view link, const GameFile& file) {
  const std::string_view example = file.analyst.info().example;
  if (const std::string table = table_in(link); !table.empty()) {
    return misread(Flaw::table_link, table, example);
  }
  const LinkFields field(link);
  const Formats& formats = file.analyst.formats();
  if (!is_analysis_link(link)) {
    return formats.read_plain(field("start") + field("board") + ' ' + field.moves());
  }
  Reading<Transcript> transcript = read_analysis_link(field, formats, example);
  if (transcript && file.analyst.replay(transcript->line)->back().outcome) {
    transcript->early_end.reset();
  }
  return transcript;
}

}  // namespace

const Format link_format{
    "link", Medium::text, resembles_link,
    [](std::string_view& rest, const GameFile& /*file*/) { return take_link(rest); }, read_link};

}  // namespace tabuleiro::inline game
