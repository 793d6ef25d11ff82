#include "frontends/othello/conversation.hpp"

#include <cctype>
#include <mutex>

#include "frontends/othello/gtp.hpp"
#include "frontends/othello/nboard.hpp"
#include "frontends/othello/words.hpp"

namespace tabuleiro::othello {
namespace {

/// GTP requires this, and it keeps NBoard's "ping" from echoing such characters.
std::string without_controls(std::string_view raw_line) {
  std::string line(raw_line);
  std::erase_if(line, [](unsigned char byte) { return std::iscntrl(byte) != 0 && byte != '\t'; });
  return line;
}

Outlets one_at_a_time(Outlets outlets) {
  const auto guarded = [mutex = std::make_shared<std::mutex>()](auto outlet) {
    return [mutex, outlet = std::move(outlet)](const std::string& text) {
      const std::lock_guard lock(*mutex);
      outlet(text);
    };
  };
  return {guarded(std::move(outlets.answer)), guarded(std::move(outlets.complain))};
}

class EitherProtocol final : public Conversation {
public:
  EitherProtocol(const Strength& strength, Outlets outlets)
      : strength_(strength), outlets_(std::move(outlets)) {}

  bool hear(std::string_view raw_line) override {
    const std::string line = without_controls(raw_line);
    if (!chosen_) {
      const Words words = words_of(line);
      if (words.empty()) {
        return true;
      }
      chosen_ = words.front() == "nboard" ? speak_nboard(strength_, outlets_)
                                          : speak_gtp(strength_, outlets_);
    }
    return chosen_->hear(line);
  }

private:
  Strength strength_;
  Outlets outlets_;
  std::unique_ptr<Conversation> chosen_;
};

}  // namespace

std::unique_ptr<Conversation> open_conversation(const Strength& strength, Outlets outlets) {
  return std::make_unique<EitherProtocol>(strength, one_at_a_time(std::move(outlets)));
}

}  // namespace tabuleiro::othello
