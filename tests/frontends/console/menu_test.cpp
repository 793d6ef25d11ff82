#include <fstream>
#include <map>
#include <sstream>

#include <boost/algorithm/string/replace.hpp>

#include "base/encoding.hpp"
#include "console_fixture.hpp"

namespace tabuleiro::console {
namespace {

std::string read_script(const std::string& name) {
  std::ostringstream text;
  text << std::ifstream(std::filesystem::path(SCRIPTS_FOLDER) / name).rdbuf();
  return text.str();
}

std::string ascii_as_utf16(std::string_view text) {
  std::string bytes = "\xFF\xFE";
  for (const char letter : text) {
    bytes += {letter, '\0'};
  }
  return bytes;
}

struct Script : testing::TestWithParam<std::string> {};

TEST_P(Script, ShowsWhatIsExpectedAndTheSameHoweverItWasSaved) {
  const std::string script = read_script(GetParam() + ".in");
  std::vector<std::string> expected;
  std::istringstream lines(read_script(GetParam() + ".expect"));
  for (std::string line; std::getline(lines, line);) {
    expected.push_back(line);
  }
  ASSERT_FALSE(expected.empty());
  const std::string output = TestConsole().run(script);
  EXPECT_TRUE(shows(output, expected));

  const std::string windows = boost::replace_all_copy(script, "\n", "\r\n");
  for (const std::string& form : {"\uFEFF" + windows, decode_file(ascii_as_utf16(windows))->text,
                                  boost::replace_all_copy(script, "\n", " \r")}) {
    EXPECT_EQ(TestConsole().run(form), output);
  }
}

INSTANTIATE_TEST_SUITE_P(Console, Script,
                         testing::Values("01-roster", "02-velha", "03-lig4-reversi", "04-lig4-draw",
                                         "05-reversi-pass", "06-one-line"));

struct ConsoleMenu : testing::Test, TestConsole {};

TEST_F(ConsoleMenu, ALaterRunKeepsEarlierPlayersWithoutLoadingThem) {
  run("CJ iara Iara Monte\n");
  TestClub later(folder.path(), grid_games());
  ScriptedTerminal terminal("CJ bento Bento Luz\nLJ A\n");
  ASSERT_TRUE(run_menu(later.loop, later.club, terminal, {}));
  EXPECT_TRUE(shows(terminal.output, {"bento Bento Luz\n", "iara Iara Monte\n"}));
}

TEST_F(ConsoleMenu, EndOfInputAtAnyPromptSaysGoodbyeOnce) {
  run("CJ a Ana\nCJ b Bia\n");
  for (const std::string script :
       {"", "CA", "CJ", "CJ\n1", "CJ\nCora", "CJ\nCora\n!", "RJ", "LJ", "LJ\nA", "LJ\nN", "LJ\nC",
        "EP", "EP\nV", "EP\nV\nx", "EP\nV\na", "EP\nV\na\nb", "EP\nV\na\nb\n0"}) {
    const std::string output = run(script);
    EXPECT_TRUE(output.ends_with("\nObrigado por usar o sistema\n")) << output;
    EXPECT_LE(occurrences(output, "Digite seu comando"), 2) << output;
  }
  EXPECT_EQ(occurrences(run("LJ A"), "VELHA - V: 0 D: 0"), 2);
}

TEST_F(ConsoleMenu, NothingIsReadAfterQuitting) {
  EXPECT_EQ(occurrences(run("fs\nCJ a Ana\n"), "sucesso"), 0);
}

TEST_F(ConsoleMenu, AnErrorIsNeverFollowedByTheSuccessLine) {
  run("CJ a Ana\n");
  const std::string output = run("CJ\nOutra\na\nRJ\nb\nCJ a Outra\nRJ b\nLJ\nA\nb\n");
  EXPECT_TRUE(shows(output, {"Jogador já cadastrado\n", "[X] - O jogador não existe\n",
                             "ERRO: jogador repetido\n", "ERRO: jogador inexistente\n",
                             "[X] - O jogador não existe\n"}));
  EXPECT_EQ(occurrences(output, "sucesso"), 0);
}

TEST_F(ConsoleMenu, AWordThatMerelyContainsACommandIsInvalid) {
  EXPECT_EQ(occurrences(run("foca\nCJX\nfsck\nC\n"), "[X] - Comando inválido\n"), 4);
}

TEST_F(ConsoleMenu, APipeGetsNoPausesAndNoEscapeSequences) {
  const std::string output = run("CA\nCJ\nAna\na\nCJ\nBia\nb\nEP\nR\na\nb\n2 3\n");
  EXPECT_TRUE(shows(output, {"carregados com sucesso", "criado", "criado", "Vez do jogador O"}));
  EXPECT_EQ(occurrences(output, "ENTER"), 0);
  EXPECT_EQ(output.find_first_of("\x1b*"), std::string::npos);
}

TEST_F(ConsoleMenu, AScreenPausesOnceAfterADialogueAndNeverAfterOneLine) {
  EXPECT_EQ(occurrences(run_on_screen("CJ\nAna\na\n\nFS\n"), "\nPressione ENTER para continuar..."),
            1);
  const std::string output = run_on_screen("CJ b Bia\nLJ A\nEP V a b\n0 0\n");
  EXPECT_EQ(occurrences(output, "ENTER") + occurrences(output, "\x1b"), 0);
}

TEST_F(ConsoleMenu, APauseSwallowsNoCommand) {
  EXPECT_TRUE(shows(run_on_screen("CA\nCJ a Ana\n"), {"ENTER", "Jogador a cadastrado"}));
}

TEST_F(ConsoleMenu, AnIdIsNeverGivenTwice) {
  run("CJ a Ana\nCJ b Bia\nRJ a\nCJ c Cora\nRJ c\nCJ d Dora\n");
  EXPECT_EQ(player("b").id, 1);
  EXPECT_EQ(player("d").id, 3);
}

TEST_F(ConsoleMenu, LoadingAfterRegisteringPrintsOnlyItsOwnLine) {
  EXPECT_TRUE(shows(run("CJ a Ana\nCA\n"),
                    {"Digite seu comando: [!] - Jogadores carregados com sucesso\n+-----"}));
}

TEST_F(ConsoleMenu, ARetriedNameSearchReadsTheWholeLineAndFindsTheEarliest) {
  EXPECT_TRUE(shows(run("CJ z Iara Monte\nCJ a Iara Monte\nLJ\nn\nIara 2\nIara Monte\n"),
                    {"Nome inválido. tente novamente:\n", "Apelido: z\n"}));
}

TEST_F(ConsoleMenu, NamesAreTrimmedMayHaveAccentsAndMayNotBeBlank) {
  EXPECT_EQ(occurrences(run("CJ\n   \n<b>Zé</b>\n  João Luz \njoao\n"), "Nome inválido.\n"), 2);
  EXPECT_EQ(player("joao").name, "João Luz");
  run(decode_file("CJ windows Concei\xE7\xE3o\n")->text);
  run("CJ\u00A0web\u00A0Jose\u0301\n");
  EXPECT_EQ(player("windows").name, "Conceição");
  EXPECT_EQ(player("web").name, "José");
}

TEST_F(ConsoleMenu, ALineThatIsNotUtf8StopsItRatherThanShiftTheAnswers) {
  for (const auto& [script, line] :
       std::map<std::string, std::string>{{"CJ\nJo\xE3o\njoao\nLJ\n", "line 2"},
                                          {ascii_as_utf16("CJ a Ana\n").substr(2), "line 1"}}) {
    ScriptedTerminal terminal(script);
    const Result<> done = run_menu(store.loop, store.club, terminal, {});
    ASSERT_FALSE(done);
    EXPECT_TRUE(done.error().message.starts_with(line + ": it is not UTF-8"));
    EXPECT_EQ(occurrences(terminal.output, "sucesso"), 0);
  }
}

TEST_F(ConsoleMenu, TheTableFitsItsHeadingsSortsByByteAndBreaksTiesById) {
  EXPECT_TRUE(shows(run("LJ C I"), {"\nId Apelido Nome Total de vitorias Total de derrotas\n+--"}));
  run("CJ b ana\nCJ comprido9 Zé Luz\nCJ a ana\n");
  EXPECT_TRUE(shows(run("LJ\nc n\n"), {"\n   Apelido   Nome Total de vitorias Total de derrotas\n"
                                       " comprido9 Zé Luz                 0                 0\n"
                                       "         b    ana                 0                 0\n"
                                       "         a    ana                 0                 0\n"}));
}

TEST_F(ConsoleMenu, OneLineLookupsShowTheExactCard) {
  const std::string card =
      "+---------------------------+\nID do jogador: 0\nNome: Iara Monte\nApelido: iara\n"
      "Estatisticas:\n\t- Total de vitórias: 0\n\t- Vitorias Jogo da Velha: 0\n"
      "\t- Vitorias Lig4: 0\n\t- Vitorias Reversi: 0\n\t- Total de derrotas: 0\n"
      "\t- Derrotas Jogo da Velha: 0\n\t- Derrotas Lig4: 0\n\t- Derrotas Reversi: 0\n"
      "+---------------------------+\n";
  EXPECT_EQ(occurrences(run("CJ iara Iara Monte\nLJ A iara\nlj n Iara Monte\nLJ A IARA\n"), card),
            2);
  EXPECT_EQ(occurrences(run("LJ Q\nLJ C\nLJ C Q\nLJ A a b\nLJ N 7\n"), "ERRO: dados incorretos"),
            5);
}

TEST_F(ConsoleMenu, AnOverlongLineIsReportedAndNoPartOfItIsObeyed) {
  const std::string output =
      run("CJ a Ana" + std::string(terminal::longest_line, ' ') + "FS\nCJ b Bia\n");
  EXPECT_TRUE(shows(output, {"[X] - Linha longa demais\n", "Jogador b cadastrado"}));
  EXPECT_EQ(occurrences(output, "cadastrado"), 1);
}

TEST_F(ConsoleMenu, AFailedSaveIsReportedAndTheMenuGoesOn) {
  store.faults.next = CommitFaults::Failure::before_commit;
  const std::string output = run("CJ a Ana\nCJ a Ana\n");
  EXPECT_TRUE(shows(output, {"[X] - Não foi possível acessar os dados", "Jogador a cadastrado"}));
  EXPECT_EQ(occurrences(output, "sucesso"), 1);
}

TEST_F(ConsoleMenu, ALonePlayerIsSentBackToTheMenuWithTheWayToABot) {
  const std::string refusal = "[X] - Cadastre pelo menos dois jogadores\n";
  EXPECT_TRUE(shows(run("EP\nCJ a Ana\nEP\n"),
                    {"bot:0 a bot:10", refusal + "+---", refusal, "EP V a bot:3\n+---"}));
}

}  // namespace
}  // namespace tabuleiro::console
