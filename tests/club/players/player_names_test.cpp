#include "club/players/player_names.hpp"

#include <set>

#include <gtest/gtest.h>

namespace tabuleiro::club {
namespace {

/// The nicknames that `names` get in turn.
std::string nicknames_for(std::initializer_list<const char*> names) {
  std::set<std::string> taken;
  std::string made;
  for (const char* name : names) {
    const std::string nickname =
        make_nickname(name, [&taken](const std::string& wanted) { return taken.contains(wanted); });
    taken.insert(nickname);
    made += nickname + ' ';
  }
  return made;
}

TEST(PlayerNames, TakeApostrophesHyphensAndFullStopsAfterALetter) {
  for (const char* name : {"Joana D'Arc-Silva Jr.", "D’Ávila", "D´Ávila", "J. R. Luz"}) {
    EXPECT_EQ(player_name(name), name);
  }
  for (const char* name : {"-Ana", "'Ana", ".", " - ", "\u3000-A", "A;B", "A\"B", "a@b.c"}) {
    EXPECT_FALSE(player_name(name)) << name;
  }
}

TEST(PlayerNames, WideSpacesBecomePlainOnes) {
  EXPECT_EQ(player_name("\u3000Ana\u2003da\u00A0Luz\u3000"), "Ana da Luz");
}

TEST(MadeNicknames, AreTheFirstNameThenAnInitialThenANumber) {
  EXPECT_EQ(nicknames_for({"Bia Reis", "Bia da Rocha Jr.", "Bia Ramos", "BIA", "Bia-Luísa Sá"}),
            "bia biar bia2 bia3 bias ");
}

TEST(MadeNicknames, AreValidForAnyName) {
  EXPECT_EQ(nicknames_for({"João", "Søren Ås", "D´Ávila", "J. Pedro", "李明", "",
                           "Wolfeschlegelsteinhausen"}),
            "joao soren davila pedro jogador jogador2 wolfeschlege ");
}

TEST(MadeNicknames, SpellNothingRudeWithAnInitial) {
  EXPECT_EQ(nicknames_for({"Ana Reis", "Ana Luz"}), "ana ana2 ");
}

TEST(MadeNicknames, AreFoundInFewQuestionsAmongManyNamesakes) {
  int questions = 0;
  const auto is_taken = [&questions](const std::string& wanted) {
    ++questions;
    return wanted.size() < std::string_view("ana100000").size();
  };
  EXPECT_EQ(make_nickname("Ana", is_taken), "ana100000");
  EXPECT_LT(questions, 40);
}

}  // namespace
}  // namespace tabuleiro::club
