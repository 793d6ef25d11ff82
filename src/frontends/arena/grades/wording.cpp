#include "frontends/arena/grades/wording.hpp"

#include <fmt/format.h>

#include "frontends/arena/program_link.hpp"

namespace tabuleiro::arena {
namespace {

constexpr GradeWording english{
    .tag = "en",
    .title_of_game = "Class report: {}",
    .games_and_seed = "Games played: {}. Seed: {}.",
    .cut_short_of_planned = "The contest was cut short. Games planned: {}.",
    .no_marks =
        "No built-in level played, so the ratings only order the class, and their intervals are "
        "wide.",
    .student = "Student",
    .rating = "Rating",
    .interval = "95% interval",
    .level_beaten = "Level beaten",
    .none = "none",
    .level_number = "Level {}",
    .games = "Games",
    .balance = "Won–drawn–lost",
    .forfeits = "Forfeits",
    .not_run = "This submission could not be run:",
    .about_rating =
        "The rating comes from all the games at once, so their order does not matter. A lead of "
        "400 points means ten wins for each loss. Where two intervals overlap, the games may not "
        "have shown who is stronger.",
    .about_level =
        "The level beaten is the highest built-in level that the student outscored with 95% "
        "confidence, which takes at least six wins. A forfeit is a game lost because the program "
        "failed.",
    .marks = "The levels have fixed ratings, drawn as upright lines:",
    .error_output = "The end of its error output:",
    .no_error_output = "It wrote no error output.",
    .rerun = "To give a program the same position, in this report’s folder:",
    .other_forfeits_count = "Other forfeits, listed in results.json: {}.",
    .saved_games = "Saved games",
    .opponents = "Results by opponent",
    .opponent = "Opponent",
    .more_count = "and {} more",
    .replays = "Games to replay",
    .game_number = "Game {}",
    .won = "won",
    .drew = "drew",
    .lost = "lost",
    .forfeited = "forfeited",
    .back_to_top = "Back to the class",
    .start = "Start",
    .previous = "Back",
    .next = "Next",
    .end = "End",
    .step = "Move",
    .close = "Close",
    .crashed = "Crashed",
    .timed_out = "Ran out of time",
    .flooded = "Wrote too much",
    .bad_answer = "Gave an unreadable answer",
    .illegal_action = "Made an illegal move",
    .over_limit = "Used too much memory or too many processes",
};

constexpr GradeWording portuguese{
    .tag = "pt-BR",
    .title_of_game = "Relatório da turma: {}",
    .games_and_seed = "Partidas jogadas: {}. Semente: {}.",
    .cut_short_of_planned = "A disputa foi interrompida. Partidas previstas: {}.",
    .no_marks =
        "Nenhum nível do Tabuleiro jogou. Por isso os ratings só ordenam a turma, e os intervalos "
        "são largos.",
    .student = "Estudante",
    .rating = "Rating",
    .interval = "Intervalo de 95%",
    .level_beaten = "Nível vencido",
    .none = "nenhum",
    .level_number = "Nível {}",
    .games = "Partidas",
    .balance = "Vitórias–empates–derrotas",
    .forfeits = "Falhas",
    .not_run = "Não foi possível executar este trabalho:",
    .about_rating =
        "O rating vem de todas as partidas de uma vez, e a ordem delas não importa. Uma vantagem "
        "de 400 pontos significa dez vitórias para cada derrota. Se dois intervalos se sobrepõem, "
        "as partidas podem não ter mostrado quem é mais forte.",
    .about_level =
        "O nível vencido é o mais alto que o programa superou com 95% de confiança, o que exige "
        "pelo menos seis vitórias. Uma falha é uma partida perdida por erro do programa.",
    .marks = "Os níveis têm ratings fixos, desenhados como linhas verticais:",
    .error_output = "O fim da saída de erro:",
    .no_error_output = "O programa não escreveu nada na saída de erro.",
    .rerun = "Para dar a mesma posição a um programa, na pasta deste relatório:",
    .other_forfeits_count = "Outras falhas, listadas em results.json: {}.",
    .saved_games = "Partidas salvas",
    .opponents = "Resultados por adversário",
    .opponent = "Adversário",
    .more_count = "e mais {}",
    .replays = "Partidas para rever",
    .game_number = "Partida {}",
    .won = "venceu",
    .drew = "empatou",
    .lost = "perdeu",
    .forfeited = "falhou",
    .back_to_top = "Voltar à turma",
    .start = "Início",
    .previous = "Voltar",
    .next = "Avançar",
    .end = "Fim",
    .step = "Jogada",
    .close = "Fechar",
    .crashed = "Parou com erro",
    .timed_out = "Estourou o tempo",
    .flooded = "Escreveu demais",
    .bad_answer = "Deu uma resposta ilegível",
    .illegal_action = "Fez uma jogada proibida",
    .over_limit = "Usou memória ou processos demais",
};

}  // namespace

std::string_view GradeWording::cause(const Code& code) const {
  if (code == arena::forfeits::timed_out) {
    return timed_out;
  }
  if (code == arena::forfeits::flooded) {
    return flooded;
  }
  if (code == arena::forfeits::bad_answer) {
    return bad_answer;
  }
  if (code == arena::forfeits::over_limit) {
    return over_limit;
  }
  return code == arena::forfeits::illegal_action ? illegal_action : crashed;
}

std::string_view GradeWording::result_of(const Appearance& part) const {
  if (part.score == Score::loss) {
    return part.forfeit != nullptr ? forfeited : lost;
  }
  return part.score == Score::win ? won : drew;
}

std::string GradeWording::name_of(const Entrant& entrant) const {
  return entrant.protocol == Protocol::built_in
             ? fmt::format(fmt::runtime(level_number), entrant.level)
             : name_in_grades(entrant);
}

const GradeWording& grade_wording_for(std::string_view locale) {
  return locale.starts_with("pt") ? portuguese : english;
}

}  // namespace tabuleiro::arena
