#include "club/accounts/login_cards.hpp"

#include "base/typed_text.hpp"
#include "club/players/bans.hpp"
#include "club/players/login_store.hpp"
#include "runtime/secrets.hpp"

namespace tabuleiro::club {
namespace {

std::string hash_of_card(std::string_view code) {
  // This also undoes the wide letters and the dashes of a phone's keyboard.
  std::string plain = simplify(code);
  std::erase_if(plain, [](char letter) {
    return letter == '-' || ascii_blanks.find(letter) != std::string_view::npos;
  });
  return hash_token(plain);
}

}  // namespace

std::string issue_login_card(Store& store, UserId player) {
  std::string code = random_word(card_code_length, card_alphabet);
  store.logins().put_card(player, hash_of_card(code));
  return code;
}

Result<User> find_card_holder(Store& store, std::string_view typed) {
  const auto holder = store.logins().find_by_card(hash_of_card(typed));
  if (!holder) {
    return refuse(codes::bad_card, "no card has that code; it is mistyped, or was replaced");
  }
  if (holder->admin) {
    return refuse(admin_card_refusal());
  }
  return check_not_banned(store, holder->id).map([&] { return *holder; });
}

Refusal admin_card_refusal() {
  return {codes::admin_has_no_card, "an admin logs in with a password, never with a card"};
}

}  // namespace tabuleiro::club
