#include "terminal/standard_terminal.hpp"

#include <clocale>
#include <cstdlib>
#include <cwchar>

#include <histedit.h>
#include <langinfo.h>
#include <unistd.h>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "terminal/line_splitter.hpp"
#include "terminal/standard_streams.hpp"

namespace tabuleiro::terminal {
namespace {

class PlainTerminal final : public Terminal {
public:
  bool interactive() const override { return false; }
  void write(std::string_view text) override { write_output(text); }
  bool interrupted() const override { return stop_requested(); }

  std::optional<Line> read_line(std::string_view prompt) override {
    write_output(prompt);
    std::optional<Line> line = lines_.next();
    return stop_requested() ? std::nullopt : line;
  }

private:
  LineSplitter lines_{read_input_byte};
};

/// libedit drops the characters that the locale lacks, and the console always speaks UTF-8.
void use_utf8_locale() {
  std::setlocale(LC_CTYPE, "");
  if (std::string_view(nl_langinfo(CODESET)) != "UTF-8") {
    std::setlocale(LC_CTYPE, "C.UTF-8");
  }
}

/// Skips bytes that are not UTF-8.
std::optional<wchar_t> read_input_character() {
  std::mbstate_t state{};
  while (const std::optional<char> byte = read_input_byte()) {
    wchar_t character = 0;
    const std::size_t size = std::mbrtowc(&character, &*byte, 1, &state);
    if (size <= 1) {
      return character;
    }
    if (size == static_cast<std::size_t>(-1)) {
      state = {};
    }
  }
  return std::nullopt;
}

/// libedit changes the terminal's mode only while it reads a line, so every way out restores it.
class EditingTerminal final : public Terminal {
public:
  EditingTerminal() {
    HistEvent event{};
    history(history_.get(), &event, H_SETSIZE, remembered_lines);
    history(history_.get(), &event, H_SETUNIQUE, 1);
    el_set(editor_.get(), EL_CLIENTDATA, this);
    el_set(editor_.get(), EL_EDITOR, "emacs");
    el_set(editor_.get(), EL_HIST, history, history_.get());
    el_set(editor_.get(), EL_PROMPT, current_prompt);
    el_wset(editor_.get(), EL_GETCFN, next_key);
    el_set(editor_.get(), EL_BIND, "^W", "ed-delete-prev-word", nullptr);
    el_set(editor_.get(), EL_BIND, "\\e[3~", "ed-delete-next-char", nullptr);
  }

  bool interactive() const override { return true; }
  void write(std::string_view text) override { write_output(text); }
  bool interrupted() const override { return stop_requested(); }

  std::optional<Line> read_line(std::string_view prompt) override {
    prompt_ = prompt;
    keys_ = 0;
    el_resize(editor_.get());
    // libedit would show the prompt first, and the terminal would edit the earliest keys itself.
    el_set(editor_.get(), EL_PREP_TERM, 1);
    int size = 0;
    const char* typed = el_gets(editor_.get(), &size);
    if (typed == nullptr || stop_requested()) {
      return std::nullopt;
    }
    if (keys_ > longest_line) {
      return Line{.too_long = true};
    }
    Line line{with_plain_spaces(std::string(trim(typed)))};
    if (!line.text.empty()) {
      HistEvent event{};
      history(history_.get(), &event, H_ENTER, line.text.c_str());
    }
    return line;
  }

private:
  static constexpr int remembered_lines = 100;

  static EditingTerminal& owner_of(EditLine* editor) {
    void* owner = nullptr;
    el_get(editor, EL_CLIENTDATA, &owner);
    return *static_cast<EditingTerminal*>(owner);
  }

  static char* current_prompt(EditLine* editor) { return owner_of(editor).prompt_.data(); }

  /// Past the limit, only the key that ends the line gets through.
  static int next_key(EditLine* editor, wchar_t* key) {
    while (const std::optional<wchar_t> character = read_input_character()) {
      *key = *character;
      if (*key == L'\n' || *key == L'\r' || ++owner_of(editor).keys_ <= longest_line) {
        return 1;
      }
    }
    return 0;
  }

  std::unique_ptr<History, decltype(&history_end)> history_{history_init(), history_end};
  std::unique_ptr<EditLine, decltype(&el_end)> editor_{el_init("tabuleiro", stdin, stdout, stderr),
                                                       el_end};
  std::string prompt_;
  std::size_t keys_ = 0;
};

bool is_at_a_screen() {
  const char* kind = std::getenv("TERM");
  const bool dumb = kind != nullptr && std::string_view(kind) == "dumb";
  return isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0 && !dumb;
}

}  // namespace

std::unique_ptr<Terminal> open_standard_terminal() {
  catch_stop_signals();
  if (!is_at_a_screen()) {
    return std::make_unique<PlainTerminal>();
  }
  use_utf8_locale();
  return std::make_unique<EditingTerminal>();
}

}  // namespace tabuleiro::terminal
