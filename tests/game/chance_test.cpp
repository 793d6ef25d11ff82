#include "game/chance.hpp"

#include <numeric>

#include <gmock/gmock.h>

#include "base/text.hpp"
#include "runtime/secrets.hpp"

namespace tabuleiro::inline game {
namespace {

std::vector<std::uint64_t> first_draws(Chance chance) {
  return {chance.next(), chance.next(), chance.next(), chance.next(), chance.next()};
}

/// The bytes 0 to 31.
Seed counting_seed() {
  Seed seed{};
  std::iota(seed.begin(), seed.end(), 0);
  return seed;
}

// Stored games depend on these figures. They come from a separate implementation, in Python, of
// SplitMix64 and xoshiro256**, and the digests from Python's hashlib.

TEST(Chance, APlainSeedAlwaysGivesTheSameDraws) {
  EXPECT_THAT(first_draws(Chance(0)),
              testing::ElementsAre(0x99ec5f36cb75f2b4U, 0xbf6e1f784956452aU, 0x1a5f849d4933e6e0U,
                                   0x6aa594f1262d2d2cU, 0xbba5ad4a1f842e59U));
}

TEST(Chance, AFullSeedAlwaysGivesTheSameDraws) {
  EXPECT_THAT(first_draws(Chance(counting_seed())),
              testing::ElementsAre(0xf85f20ef57a366ddU, 0xb49a5b1e7dcb12a0U, 0x12110583c37f9afdU,
                                   0xa0c70d5dc88e3548U, 0x4f66a56860b248c4U));
}

TEST(Chance, BoundedDrawsAreAlwaysTheSame) {
  Chance chance(42);
  const std::vector draws = {chance.below(4), chance.below(7), chance.below(1), chance.below(100),
                             chance.below(2'000'000'000)};
  EXPECT_THAT(draws, testing::ElementsAre(2, 1, 0, 93, 65317476));
}

TEST(Chance, EveryByteOfTheSeedMatters) {
  for (std::size_t byte = 0; byte < Seed{}.size(); ++byte) {
    Seed seed{};
    seed[byte] = 1;
    EXPECT_NE(first_draws(Chance(seed)), first_draws(Chance(Seed{}))) << byte;
  }
}

TEST(Chance, BoundedDrawsAreUniform) {
  constexpr int expected = 5'000;
  std::array<int, 7> counts{};
  Chance chance(1);
  for (int draw = 0; draw < expected * std::ssize(counts); ++draw) {
    ++counts.at(chance.below(counts.size()));
  }
  double chi_squared = 0;
  for (const double count : counts) {
    chi_squared += (count - expected) * (count - expected) / expected;
  }
  // A fair generator exceeds this once in a thousand seeds, with six degrees of freedom.
  EXPECT_LT(chi_squared, 22.46);
}

TEST(Secrets, ADerivedSeedIsTheKeyedBlake2bOfItsPurpose) {
  EXPECT_EQ(to_hex(derive_seed(counting_seed(), "bot")),
            "4a4326e2cf9747f35c70f0cab4c296e95b8caabd49b38776ecc8445415143faa");
}

TEST(Secrets, ATokenIsStoredAsItsBlake2b) {
  EXPECT_EQ(hash_token("abc"), "bddd813c634239723171ef3fee98579b94964e3bb1cb3e427262c8c068d52319");
}

TEST(Secrets, TokensAreLettersAndDigits) {
  EXPECT_THAT(random_token(), testing::MatchesRegex("[0-9A-Za-z]{32}"));
  EXPECT_THAT(random_word(12), testing::MatchesRegex("[0-9A-Za-z]{12}"));
}

TEST(Secrets, TokensAndSeedsDoNotRepeat) {
  EXPECT_NE(random_token(), random_token());
  EXPECT_NE(random_seed(), random_seed());
}

}  // namespace
}  // namespace tabuleiro::inline game
