#include "frontends/othello/protocol.hpp"

#include <cctype>
#include <mutex>

#include "base/typed_text.hpp"
#include "games/reversi/rules.hpp"

namespace tabuleiro::othello {
namespace {

/// GTP requires this, and it keeps NBoard's "ping" from echoing such characters.
std::string without_controls(std::string_view raw_line) {
  std::string line(raw_line);
  std::erase_if(line, [](unsigned char byte) { return std::iscntrl(byte) != 0 && byte != '\t'; });
  return line;
}

Outputs one_at_a_time(Outputs outputs) {
  const auto guarded = [mutex = std::make_shared<std::mutex>()](auto output) {
    return [mutex, output = std::move(output)](const std::string& text) {
      const std::lock_guard lock(*mutex);
      output(text);
    };
  };
  return {guarded(std::move(outputs.answer)), guarded(std::move(outputs.complain))};
}

class EitherProtocol final : public Protocol {
public:
  EitherProtocol(const Strength& strength, Outputs outputs)
      : strength_(strength), outputs_(std::move(outputs)) {}

  bool handle(std::string_view raw_line) override {
    const std::string line = without_controls(raw_line);
    if (!chosen_) {
      const Words words = words_of(line);
      if (words.empty()) {
        return true;
      }
      chosen_ = words.front() == "nboard" ? speak_nboard(strength_, outputs_)
                                          : speak_gtp(strength_, outputs_);
    }
    return chosen_->handle(line);
  }

private:
  Strength strength_;
  Outputs outputs_;
  std::unique_ptr<Protocol> chosen_;
};

}  // namespace

std::unique_ptr<Protocol> open_protocol(const Strength& strength, Outputs outputs) {
  return std::make_unique<EitherProtocol>(strength, one_at_a_time(std::move(outputs)));
}

Words words_of(std::string_view line) {
  const std::string simple = simplify(line);
  Words words;
  for (std::string_view rest = skip(simple, ascii_blanks); !rest.empty();) {
    words.emplace_back(until(rest, ascii_blanks));
    rest = skip(rest.substr(words.back().size()), ascii_blanks);
  }
  return words;
}

std::string capital_name(reversi::Square square) {
  std::string name = reversi::Rules::notate(square);
  name.front() = static_cast<char>(name.front() - 'a' + 'A');
  return name;
}

}  // namespace tabuleiro::othello
