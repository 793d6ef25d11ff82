#include "reversi_protocols/conversation.hpp"

#include "reversi_protocols/gtp.hpp"
#include "reversi_protocols/nboard.hpp"
#include "reversi_protocols/words.hpp"

namespace tabuleiro::reversi_protocols {
namespace {

class EitherProtocol final : public Conversation {
public:
  EitherProtocol(const Strength& strength, Outlets outlets)
      : strength_(strength), outlets_(std::move(outlets)) {}

  bool hear(std::string_view line) override {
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
  return std::make_unique<EitherProtocol>(strength, std::move(outlets));
}

}  // namespace tabuleiro::reversi_protocols
