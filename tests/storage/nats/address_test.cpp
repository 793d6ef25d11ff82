#include "storage/nats/address.hpp"

#include <gmock/gmock.h>

namespace tabuleiro::storage::nats {
namespace {

using testing::ElementsAre;

TEST(NatsAddress, CredentialsAreDecodedAndKeptApartFromWhatIsShown) {
  EXPECT_THAT(parse_addresses("nats://club:s%40cret%2C@bus.example:4300").value(),
              ElementsAre(Address{"nats://bus.example:4300", "club", "s@cret,"}));
}

TEST(NatsAddress, SeveralServersAreSeparatedByCommas) {
  EXPECT_THAT(parse_addresses("tls://token@one/, nats://[::1]:5").value(),
              ElementsAre(Address{"tls://one:4222", "token"}, Address{"nats://[::1]:5"}));
}

TEST(NatsAddress, ARefusalRepeatsNoPartOfAMistypedUrl) {
  for (const char* url : {"", "hunter2", "http://a:hunter2@bus", "nats://", "nats://a:hunter2",
                          "nats://a:12/hunter2@bus", "nats://a:1?hunter2@bus", "nats://bus:70000",
                          "nats://a:hunter2#x@bus", "nats://a:hunter2@bus,"}) {
    const auto addresses = parse_addresses(url);
    ASSERT_FALSE(addresses) << url;
    EXPECT_THAT(addresses.error().message, testing::Not(testing::HasSubstr("hunter2")));
  }
}

}  // namespace
}  // namespace tabuleiro::storage::nats
