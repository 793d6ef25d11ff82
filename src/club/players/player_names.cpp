#include "club/players/player_names.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>
#include <utf8proc.h>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "club/players/player.hpp"

namespace tabuleiro::club {
namespace {

static_assert(longest_nickname <= longest_name);

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

/// Nothing for invalid UTF-8.
std::optional<std::string> normalised(std::string_view text, int options) {
  utf8proc_uint8_t* mapped = nullptr;
  const utf8proc_ssize_t size = utf8proc_map(bytes_of(text), std::ssize(text), &mapped,
                                             static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(mapped, &std::free);
  if (size < 0) {
    return std::nullopt;
  }
  return std::string(reinterpret_cast<const char*>(mapped), size);
}

bool is_letter(utf8proc_int32_t character) {
  const utf8proc_category_t category = utf8proc_category(character);
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

/// An accent or vowel sign that has no composed form with its letter.
bool is_mark(utf8proc_int32_t character) {
  const utf8proc_category_t category = utf8proc_category(character);
  return category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC;
}

bool is_ascii_letter_or_digit(char character) {
  return (character >= '0' && character <= '9') || (character >= 'A' && character <= 'Z') ||
         (character >= 'a' && character <= 'z');
}

/// Keyboards for Portuguese make it easy to type an accent for an apostrophe.
bool is_name_punctuation(utf8proc_int32_t character) {
  constexpr std::u32string_view punctuation = U" .'’‘´`-\u2010\u2011–";
  return punctuation.find(static_cast<char32_t>(character)) != std::u32string_view::npos;
}

/// The words of a name in the letters a to z, without initials, "da", "Jr." and their like.
std::vector<std::string> telling_words(std::string_view name) {
  static constexpr std::array<std::pair<const char*, const char*>, 10> spellings{{{"æ", "ae"},
                                                                                  {"œ", "oe"},
                                                                                  {"ø", "o"},
                                                                                  {"ł", "l"},
                                                                                  {"đ", "d"},
                                                                                  {"ð", "d"},
                                                                                  {"þ", "th"},
                                                                                  {"ı", "i"},
                                                                                  {"\u2010", " "},
                                                                                  {"–", " "}}};
  static constexpr std::array<std::string_view, 12> fillers{
      "da", "das", "de", "do", "dos", "van", "von", "jr", "junior", "filho", "filha", "neto"};
  std::string key = search_key(boost::replace_all_copy(std::string(name), "´", "'"));
  for (const auto& [letter, plain] : spellings) {
    boost::replace_all(key, letter, plain);
  }
  std::vector<std::string> words;
  std::string word;
  for (const char letter : key + ' ') {
    if (letter >= 'a' && letter <= 'z') {
      word += letter;
    } else if (letter == ' ' || letter == '-' || letter == '.') {
      if (word.size() > 1 && (words.empty() || std::ranges::count(fillers, word) == 0)) {
        words.push_back(word);
      }
      word.clear();
    }
  }
  return words;
}

/// What a first name and an initial can spell by accident, as those of Ana Luz do.
bool is_unkind(std::string_view nickname) {
  static constexpr std::array<std::string_view, 10> words{"anal", "anus",  "bunda", "cum",  "nazi",
                                                          "pau",  "penis", "puta",  "rola", "tit"};
  return std::ranges::count(words, nickname) > 0;
}

/// Doubles the number and then halves the gap, so that a school of Anas is not asked one by one.
std::string with_free_number(const std::string& stem,
                             const std::function<bool(const std::string&)>& is_taken) {
  std::uint64_t taken = 1;
  std::uint64_t vacant = 2;
  while (is_taken(stem + std::to_string(vacant))) {
    taken = std::exchange(vacant, vacant * 2);
  }
  while (vacant - taken > 1) {
    const std::uint64_t middle = taken + (vacant - taken) / 2;
    (is_taken(stem + std::to_string(middle)) ? taken : vacant) = middle;
  }
  return stem + std::to_string(vacant);
}

}  // namespace

Result<> check_nickname(std::string_view nickname) {
  if (nickname.empty() || !std::ranges::all_of(nickname, is_ascii_letter_or_digit)) {
    return refuse(codes::bad_nickname,
                  "a nickname is one or more unaccented letters and digits, with no spaces");
  }
  if (std::ssize(nickname) > longest_nickname) {
    return refuse(codes::bad_nickname,
                  fmt::format("a nickname has at most {} characters", longest_nickname));
  }
  return {};
}

Result<std::string> player_name(std::string_view text) {
  const auto name =
      normalised(trim(with_plain_spaces(std::string(text))), UTF8PROC_STABLE | UTF8PROC_COMPOSE);
  if (!name) {
    return refuse(codes::bad_name, "a name must be valid UTF-8");
  }
  if (name->empty()) {
    return refuse(codes::bad_name, "a player's name may not be empty");
  }
  int length = 0;
  for (utf8proc_ssize_t at = 0; at < std::ssize(*name); ++length) {
    utf8proc_int32_t character = 0;
    at += utf8proc_iterate(bytes_of(*name) + at, std::ssize(*name) - at, &character);
    if (is_letter(character)) {
      continue;
    }
    if (!is_mark(character) && !is_name_punctuation(character)) {
      return refuse(
          codes::bad_name,
          "a player's name holds only letters, spaces, apostrophes, hyphens and full stops");
    }
    if (length == 0) {
      return refuse(codes::bad_name, "a player's name starts with a letter");
    }
  }
  if (length > longest_player_name) {
    return refuse(codes::bad_name,
                  fmt::format("a player's name has at most {} characters", longest_player_name));
  }
  return *name;
}

std::string make_nickname(std::string_view name,
                          const std::function<bool(const std::string&)>& is_taken) {
  constexpr std::size_t longest_stem = 12;
  const std::vector<std::string> words = telling_words(name);
  std::string stem = words.empty() ? "jogador" : words.front().substr(0, longest_stem);
  if (!is_taken(stem)) {
    return stem;
  }
  if (words.size() > 1) {
    std::string with_initial = stem + words.back().front();
    if (!is_unkind(with_initial) && !is_taken(with_initial)) {
      return with_initial;
    }
  }
  return with_free_number(stem, is_taken);
}

std::string search_key(std::string_view text) {
  return normalised(text,
                    UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_STRIPMARK | UTF8PROC_CASEFOLD)
      .value_or("");
}

Result<> check_search(std::string_view text) {
  constexpr std::size_t longest_search = 4 * longest_player_name;
  if (text.size() > longest_search || (!text.empty() && search_key(text).empty())) {
    return refuse(codes::bad_request,
                  fmt::format("a search is up to {} bytes of UTF-8 text", longest_search));
  }
  return {};
}

}  // namespace tabuleiro::club
