#include "frontends/console/menu.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "frontends/console/commands.hpp"

namespace tabuleiro::console {
namespace {

constexpr std::string_view menu_text =
    R"(+---------------------------Trabalho---------------------------+
+ Comandos:                                                    +
+ CA - Carrega execucoes anteriores                            +
+ CJ - Criar jogador                                           +
+ RJ - Remover jogador                                         +
+ LJ - Listar jogadores                                        +
+ EP - Jogar um jogo                                           +
+ FS - Finalizar sistema                                       +
+--------------------------------------------------------------+
)";

constexpr std::string_view help_text =
    "Em uma linha: CJ <apelido> <nome> | RJ <apelido> | LJ A | LJ N |\n"
    "EP <R, L ou V> <jogador1> <jogador2> (um apelido, ou bot:0 a bot:10)";

struct RosterCommand {
  std::string_view word;
  Result<> (*in_dialogue)(Conversation&, BlockingClub&);
  Result<> (*on_one_line)(Conversation&, BlockingClub&, const std::string& arguments);
};

constexpr std::array<RosterCommand, 4> roster_commands{{
    {"CJ", dialogue::register_player, one_line::register_player},
    {"RJ", dialogue::remove_player, one_line::remove_player},
    {"LJ", dialogue::list_players, one_line::list_players},
    {"EP", dialogue::play_match, one_line::play_match},
}};

class Menu {
public:
  Menu(Conversation& talk, BlockingClub& blocking) : talk_(talk), blocking_(blocking) {}

  void run_until_told_to_quit() {
    for (bool first = true;; first = false) {
      if (first || talk_.interactive()) {
        talk_.say(help_text, terminal::inks::faint);
      }
      talk_.show(menu_text);
      const auto [word, arguments] = first_word(talk_.ask_filled_line("Digite seu comando: "));
      const std::string command = in_capitals(word);
      if (command == "FS") {
        return;
      }
      if (const Result<> done = obey(command, arguments); !done) {
        talk_.complain(fmt::format("[X] - Não foi possível acessar os dados ({})",
                                   printable(done.error().message)));
      }
      if (arguments.empty()) {
        talk_.pause();
      }
    }
  }

private:
  Result<> obey(const std::string& word, const std::string& arguments) {
    const auto* const command = std::ranges::find(roster_commands, word, &RosterCommand::word);
    if (command != roster_commands.end()) {
      return arguments.empty() ? command->in_dialogue(talk_, blocking_)
                               : command->on_one_line(talk_, blocking_, arguments);
    }
    if (word == "CA") {
      // The roster is always loaded, but scripts expect these replies.
      talk_.confirm(std::exchange(loaded_, true) ? "[!] - Os jogadores já foram carregados"
                                                 : "[!] - Jogadores carregados com sucesso");
    } else {
      talk_.complain("[X] - Comando inválido");
    }
    return {};
  }

  Conversation& talk_;
  BlockingClub& blocking_;
  bool loaded_ = false;
};

}  // namespace

Result<> run_menu(BlockingLoop& loop, club::Club& club, terminal::Terminal& terminal,
                  Preferences preferences) {
  Conversation talk(terminal, preferences.colour);
  BlockingClub blocking(loop, club, talk, preferences.origin);
  try {
    Menu(talk, blocking).run_until_told_to_quit();
  } catch (const InputEnded& end) {
    talk.finish_line();
    if (end.unreadable_line) {
      return refuse(codes::bad_request,
                    fmt::format("line {}: {}", *end.unreadable_line, terminal::not_text_cause));
    }
  }
  talk.say("Obrigado por usar o sistema");
  return {};
}

}  // namespace tabuleiro::console
