#include "frontends/console/match_screen.hpp"

#include <bit>

#include <fmt/format.h>

#include "base/text.hpp"

namespace tabuleiro::console {
namespace {

std::string_view fault_message(terminal::MoveFault fault, CommandForm style) {
  if (style == CommandForm::one_line) {
    return fault == terminal::MoveFault::not_a_number ? "ERRO: formato incorreto"
                                                      : "ERRO: jogada inválida";
  }
  switch (fault) {
    case terminal::MoveFault::not_a_number:
      return "[X] - Digite apenas números";
    case terminal::MoveFault::off_the_board:
      return "[X] - Fora dos limites";
    case terminal::MoveFault::occupied:
      return "[X] - Posicao ocupada";
    case terminal::MoveFault::illegal:
      break;
  }
  return "[X] - Jogada invalida";
}

bool is_bot(const TableView& view, Seat seat) {
  return view.seats[seat].kind == OccupantKind::bot;
}

}  // namespace

MatchScreen::MatchScreen(Conversation& talk, KeyboardTable& table, MatchPlan plan)
    : talk_(talk),
      table_(table),
      plan_(std::move(plan)),
      board_style_{.move_input = plan_.game->move_input,
                   .origin = plan_.origin,
                   .colour = talk.colour(),
                   .mark_legal_moves = plan_.game->assisted && talk.interactive()} {}

Result<> MatchScreen::play() {
  introduce();
  while (true) {
    const Result<TableView> view = table_.next([this] { return talk_.interrupted(); });
    if (!view) {
      return refuse(view.error());
    }
    const GridView grid = terminal::read_grid(view->position);
    show_board(*view, grid);
    if (view->conclusion) {
      announce(*view->conclusion);
      return {};
    }
    if (grid.passed) {
      talk_.say(fmt::format("Jogador {} não tem jogadas e passa a vez", mark(*grid.passed)));
    }
    const Seat seat = view->to_act.list().front();
    if (!is_bot(*view, seat)) {
      ask_for_move(grid, seat);
    } else if (talk_.interactive()) {
      talk_.say(fmt::format("{} está pensando...", plan_.names[seat]), terminal::inks::faint);
    }
  }
}

void MatchScreen::introduce() {
  talk_.show("+---------------------------------+\n");
  talk_.say("Iniciando o jogo");
  talk_.say(fmt::format("Jogador 1 ({}): {} | Jogador 2 ({}): {}", mark(0), plan_.names[0], mark(1),
                        plan_.names[1]));
  talk_.say("Jogador 1 começa");
  if (plan_.style == CommandForm::dialogue) {
    talk_.say("");
    talk_.pause();
  }
}

void MatchScreen::show_board(const TableView& view, const GridView& grid) {
  if (plan_.style == CommandForm::dialogue) {
    talk_.clear_screen();
  }
  talk_.show(terminal::draw_board(grid, board_style_));
  if (board_style_.mark_legal_moves) {
    talk_.say(fmt::format("{}: {} | {}: {}", mark(0), std::popcount(grid.pieces[0]), mark(1),
                          std::popcount(grid.pieces[1])));
  }
  if (grid.last && is_bot(view, view.log.back().seat)) {
    talk_.say(fmt::format("{} jogou {}", plan_.names[view.log.back().seat],
                          terminal::typed_form(grid, *grid.last, board_style_)));
  }
}

void MatchScreen::ask_for_move(const GridView& grid, Seat seat) {
  while (true) {
    const auto action = terminal::action_for(grid, ask_for_words(seat), plan_.origin);
    if (!action) {
      talk_.complain(fault_message(action.error(), plan_.style));
      continue;
    }
    const Result<> played = table_.play(seat, *action);
    if (played) {
      return;
    }
    talk_.complain(fmt::format("[X] - Não foi possível salvar a jogada; tente novamente ({})",
                               printable(played.error().message)));
  }
}

std::vector<std::string> MatchScreen::ask_for_words(Seat seat) {
  const bool by_column = plan_.game->move_input == terminal::MoveInput::column;
  std::string_view prompt;
  if (plan_.style == CommandForm::dialogue) {
    talk_.say(fmt::format("Vez do jogador {}", mark(seat)));
    prompt = by_column ? "Digite a coluna da jogada: " : "Digite a linha e a coluna da jogada: ";
  } else {
    talk_.say(fmt::format("Turno de jogador {}:", plan_.names[seat]));
  }
  std::vector<std::string> words{talk_.ask_word(prompt)};
  if (!by_column) {
    words.push_back(talk_.ask_word(""));
  }
  return words;
}

void MatchScreen::announce(const Conclusion& conclusion) {
  const std::vector<Seat> winners = conclusion.outcome.winners.list();
  if (conclusion.ending == Ending::cancelled) {
    talk_.say("O jogo foi cancelado", terminal::inks::strong);
  } else if (winners.empty()) {
    talk_.say("O jogo acabou! Empate!", terminal::inks::strong);
  } else {
    talk_.say(fmt::format("O jogo acabou! O jogador {} venceu!", plan_.names[winners.front()]),
              terminal::inks::strong);
  }
  talk_.say(terminal::closing_rule);
}

}  // namespace tabuleiro::console
