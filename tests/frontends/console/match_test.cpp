#include "club/tables/table_store.hpp"
#include "console_fixture.hpp"

namespace tabuleiro::console {
namespace {

using Failure = CommitFaults::Failure;

constexpr std::string_view first_seat_wins_velha = "0 0\n1 0\n0 1\n1 1\n0 2\n";

struct ConsoleMatch : testing::Test, TestConsole {
  ConsoleMatch() { run("CJ ana Ana\nCJ bia Bia\n"); }

  std::vector<std::string> unfinished_tables() {
    const auto find = [user = player("ana").user_id](club::Store& data) {
      return data.tables().unfinished_of(user);
    };
    using Ids = std::vector<std::string>;
    return store.loop
        .await<Ids>([&](const auto& reply) { store.club.services.reader.run<Ids>(find, reply); })
        .value();
  }
};

TEST_F(ConsoleMatch, ADialogueIntroducesTheMatchAndDrawsTheExactBoard) {
  EXPECT_TRUE(
      shows(run("EP\nl ana bia\n"), {"\n+---------------------------------+\nIniciando o jogo\n"
                                     "Jogador 1 (X): ana | Jogador 2 (O): bia\nJogador 1 começa\n\n"
                                     "0 1 2 3 4 5 6 \n. . . . . . . \n",
                                     ". . . . . . . \n+---------------------------+\n"
                                     "Vez do jogador X\nDigite a coluna da jogada: "}));
}

TEST_F(ConsoleMatch, AWrongGameIsOneErrorHoweverLongTheWord) {
  EXPECT_EQ(occurrences(run("EP\nxadrez\n"), "[X] - Tipo de jogo inválido.\n"), 1);
}

TEST_F(ConsoleMatch, NobodyPlaysAgainstThemselves) {
  EXPECT_TRUE(shows(run("EP V ana ana\nEP\nV\nana\nana\nbia\n"),
                    {"ERRO: dados incorretos\n", "[X] - Escolha dois jogadores diferentes\n",
                     "Jogador 2 (O): bia"}));
}

TEST_F(ConsoleMatch, TheFirstFaultIsReportedAndTheBoardIsNotRepeated) {
  const std::string output = run("EP\nR ana bia\n99 x\n99999999999999999999 0\n3 3\n0 0\n");
  EXPECT_TRUE(
      shows(output, {"[X] - Digite apenas números\nVez do jogador X\n", "[X] - Fora dos limites\n",
                     "[X] - Posicao ocupada\n", "[X] - Jogada invalida\n"}));
  EXPECT_EQ(occurrences(output, "3 . . . O X . . . \n"), 1);
}

TEST_F(ConsoleMatch, AReversiPlayerWithNoMovePassesWithoutInput) {
  EXPECT_TRUE(shows(run("EP\nR ana bia 2 3 2 2 2 1 1 1 4 5 2 0 0 0 0 2\n"),
                    {"-+\nJogador X não tem jogadas e passa a vez\nVez do jogador O\n"}));
}

TEST_F(ConsoleMatch, AFullLig4BoardIsADrawOnALineOfItsOwn) {
  EXPECT_TRUE(shows(run("EP L ana bia\n2 1 6 2 3 4 3 6 4 4 3 5 5 1 1 2 6 6 6 3 2\n"
                        "4 0 6 4 0 5 3 5 5 0 2 5 0 1 1 2 3 0 0 1 4\n"),
                    {"\nO jogo acabou! Empate!\n+---------------------------+\n"}));
  EXPECT_EQ(player("ana").statistics.total, (club::Tally{.draws = 1}));
}

TEST_F(ConsoleMatch, AResultIsBookedUnderItsOwnGame) {
  run("EP L ana bia\n0 1 0 1 0 1 0\nEP R bia ana\n5 4 3 5 2 4 5 5 4 6 5 3 6 4 4 5 4 2\n");
  const club::Statistics figures = player("ana").statistics;
  EXPECT_EQ(figures.in("lig4"), (club::Tally{.wins = 1}));
  EXPECT_EQ(figures.in("reversi"), (club::Tally{.losses = 1}));
  EXPECT_EQ(figures.in("velha"), club::Tally{});
}

TEST_F(ConsoleMatch, OriginOneShiftsLabelsAndMoves) {
  EXPECT_TRUE(shows(
      run("EP\nV ana bia\n0 1\n1 4\n3 1\n", {.origin = 1}),
      {"Fora dos limites", "Fora dos limites", "\n  1 2 3 \n1 . . . \n2 . . . \n3 X . . \n"}));
  EXPECT_TRUE(shows(run("EP L ana bia\n7\n", {.origin = 1}), {"1 2 3 4 5 6 7 \n", ". X \n"}));
}

TEST_F(ConsoleMatch, AScreenMarksTheLegalReversiMoves) {
  EXPECT_TRUE(shows(run_on_screen("EP R ana bia\n"),
                    {"2 . . . * . . . . \n3 . . * O X . . . \n4 . . . X O * . . \n"
                     "5 . . . . * . . . \n",
                     "X: 2 | O: 2\n"}));
  EXPECT_EQ(occurrences(run_on_screen("EP V ana bia\n"), "*"), 0);
}

TEST_F(ConsoleMatch, AnUnfinishedMatchIsCancelledAndCountsForNobody) {
  ScriptedTerminal terminal("EP V bia ana\n0 0\n");
  std::vector<std::string> tables;
  terminal.on_line = [&](const std::string&) { tables = unfinished_tables(); };
  run(terminal);
  ASSERT_EQ(tables.size(), 1);
  EXPECT_EQ(store.look(tables.front())->conclusion.value().ending, Ending::cancelled);
  EXPECT_EQ(player("ana").statistics, club::Statistics{});
  EXPECT_EQ(player("bia").statistics, club::Statistics{});
}

TEST_F(ConsoleMatch, AMoveThatWasNotSavedCanBeTriedAgain) {
  ScriptedTerminal terminal("EP V ana bia\n2 2\n" + std::string(first_seat_wins_velha));
  terminal.on_line = [&](const std::string& line) {
    store.faults.next = line == "2 2" ? Failure::before_commit : Failure::none;
  };
  EXPECT_TRUE(shows(run(terminal), {"[X] - Não foi possível salvar a jogada",
                                    ")\nTurno de jogador ana:\n", "2 . . . \n+", "ana venceu"}));
  EXPECT_EQ(occurrences(terminal.output, "2 . . X"), 0);
}

TEST_F(ConsoleMatch, AMoveThatWasSavedDespiteAnErrorStands) {
  ScriptedTerminal terminal("EP V ana bia\n" + std::string(first_seat_wins_velha));
  terminal.on_line = [&](const std::string& line) {
    store.faults.next = line.starts_with("EP") ? Failure::none : Failure::after_commit;
  };
  EXPECT_EQ(occurrences(run(terminal), "[X]"), 0);
  EXPECT_EQ(player("ana").statistics.total, (club::Tally{.wins = 1}));
}

TEST_F(ConsoleMatch, APlayerRemovedByAnotherProcessEndsTheMatch) {
  ScriptedTerminal terminal("EP V ana bia\n0 0\nCA\n");
  terminal.on_line = [&](const std::string& line) {
    if (line == "0 0") {
      TestClub other(folder.path(), grid_games());
      EXPECT_TRUE(other.loop.await<void>(
          [&](const auto& reply) { other.club.roster.remove("bia", reply); }));
    }
  };
  EXPECT_TRUE(shows(run(terminal), {"O jogador ana venceu!", "carregados com sucesso"}));
}

TEST_F(ConsoleMatch, ABotTakesEitherSeatInEitherStyle) {
  EXPECT_TRUE(shows(run("EP L ana bot:2\n3\n"), {"Jogador 2 (O): bot:2", "Turno de jogador ana:",
                                                 "bot:2 jogou ", "Turno de jogador ana:"}));
  EXPECT_TRUE(shows(run("EP\nR\nbot:11\nBOT:0\nana\n"),
                    {"[X] - Jogador 1 não encontrado.", "bot:0 jogou ", "Vez do jogador O"}));
  EXPECT_EQ(occurrences(run("EP L ana bot:11\nEP L bot: ana\n"), "ERRO: dados incorretos"), 2);
}

TEST_F(ConsoleMatch, TwoBotsShowEveryMove) {
  const std::string output = run("EP V bot:10 bot:10\n");
  EXPECT_EQ(occurrences(output, "bot:10 jogou "), 9);
  EXPECT_TRUE(shows(output, {"Empate!"}));
}

TEST_F(ConsoleMatch, ABotRetriesAMoveThatWasNotSaved) {
  ScriptedTerminal terminal("EP V bot:0 ana\n");
  terminal.on_write = [&](std::string_view text) {
    if (text.starts_with("Iniciando")) {
      store.faults.next = Failure::before_commit;
    }
  };
  EXPECT_TRUE(shows(run(terminal), {"bot:0 jogou ", "Turno de jogador ana:"}));
}

TEST_F(ConsoleMatch, AnInterruptionDoesNotWaitForABot) {
  ScriptedTerminal terminal("EP V bot:0 ana\n");
  terminal.stopped = true;
  EXPECT_EQ(occurrences(run(terminal), "jogou"), 0);
  EXPECT_TRUE(terminal.output.ends_with("Obrigado por usar o sistema\n"));
  EXPECT_TRUE(unfinished_tables().empty());
}

}  // namespace
}  // namespace tabuleiro::console
