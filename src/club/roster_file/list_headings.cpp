#include "club/roster_file/list_headings.hpp"

#include <algorithm>
#include <map>
#include <string>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include "club/players/player_names.hpp"
#include "club/roster_file/cells.hpp"

namespace tabuleiro::club::roster_file {
namespace {

enum class Heading {
  unknown,
  full_name,
  name,
  /// "Aluno", which may also head a number or fill a column of roles.
  person,
  first_name,
  middle_name,
  last_name,
  nickname,
  /// Known, and not read.
  other,
};

/// `list` has a space on both sides of each word.
bool is_among(std::string_view word, std::string_view list) {
  return list.find(' ' + std::string(word) + ' ') != std::string_view::npos;
}

/// Without case, accents, punctuation or what is in brackets, as in "Nome do(a) aluno(a):".
std::vector<std::string> plain_words(std::string_view cell) {
  std::string key = search_key(cell) + ' ';
  for (const char* ending : {"'s ", "’s ", "/a "}) {
    if (key.find(ending) != std::string::npos) {
      boost::replace_all(key, ending, " ");
    }
  }
  std::vector<std::string> words;
  std::string word;
  bool in_brackets = false;
  for (const char letter : key) {
    in_brackets = letter == '(' || (in_brackets && letter != ')');
    const bool is_in_word = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') ||
                            (letter & 0x80) != 0;
    if (is_in_word && !in_brackets) {
      word += letter;
    } else if (!word.empty()) {
      words.push_back(word);
      word.clear();
    }
  }
  return words;
}

constexpr std::string_view person_words =
    " aluno aluna alunos alunas estudante estudantes discente discentes educando educandos crianca"
    " criancas jogador jogadora jogadores participante participantes membro membros student"
    " students pupil pupils learner learners child children player players participant"
    " participants member members ";

Heading heading_of(std::string_view cell) {
  static const std::map<Heading, std::string_view> keys{
      {Heading::full_name,
       " fullname fullnames completename nomecompleto nomescompletos nomeesobrenome nomesobrenome"
       " sobrenomenome nameandsurname firstandlastname lastnamefirstname lastfirst studentname"
       " pupilname playername nomealuno nomedoaluno "},
      {Heading::name, " name names nome nomes nombre "},
      {Heading::first_name,
       " first firstname firstnames givenname givennames forename forenames primeironome prenome"
       " nomeproprio "},
      {Heading::middle_name, " middle middlename middlenames nomemeio "},
      {Heading::last_name,
       " last lastname lastnames surname surnames familyname sobrenome sobrenomes ultimonome"
       " nomefamilia "},
      {Heading::nickname,
       " nickname nicknames nick apelido apelidos alcunha username usuario nomeusuario login "},
      {Heading::other,
       " email emails mail emailaddress enderecoemail correioeletronico id n no nr num numero"
       " number matricula ra chamada turma class serie ano year grade group grupo turno idade age"
       " sexo gender nascimento datanascimento telefone phone nota notas notes obs observacoes"
       " situacao status responsavel escola school "}};
  constexpr std::size_t longest_heading = 80;
  if (cell.size() > longest_heading || has_address(cell)) {
    return Heading::unknown;
  }
  std::string key;
  bool names_a_person = false;
  for (const std::string& word : plain_words(cell)) {
    if (is_among(word, person_words)) {
      names_a_person = true;
    } else if (!is_among(word, " de do da dos das of the seu your ")) {
      key += word;
    }
  }
  if (key.empty()) {
    return names_a_person ? Heading::person : Heading::unknown;
  }
  for (const auto& [heading, list] : keys) {
    if (is_among(key, list)) {
      return heading;
    }
  }
  return Heading::unknown;
}

/// Some headings are also what people are called.
bool may_be_a_name(std::string_view cell) {
  return is_among(search_key(cell), " nick last player child ra no ano age nota ");
}

}  // namespace

int header_weight(const CsvRow& row) {
  std::vector<Heading> headings;
  for (const std::string& cell : row.cells) {
    if (has_address(cell)) {
      return 0;
    }
    if (!cell.empty() && !plain_words(cell).empty()) {
      headings.push_back(heading_of(cell));
    }
  }
  const auto count = [&headings](Heading heading) { return std::ranges::count(headings, heading); };
  const auto known = static_cast<int>(std::ssize(headings) - count(Heading::unknown));
  if (count(Heading::full_name) + count(Heading::name) + count(Heading::first_name) > 0) {
    return 2 * known + 3;
  }
  // "Aluno" heads a column in "Nº,Aluno", but is a pupil's role in "Ana Luz,Aluno".
  const bool is_header = known > count(Heading::other) && headings.front() != Heading::unknown &&
                         (known > 1 || headings.size() == 1) &&
                         std::ranges::any_of(row.cells, is_heading);
  return is_header ? 2 * known : 0;
}

Result<ListLayout> layout_under(const CsvRow& header) {
  std::map<Heading, std::vector<std::size_t>> places;
  for (std::size_t place = 0; place < header.cells.size(); ++place) {
    places[heading_of(header.cells[place])].push_back(place);
  }
  const auto has = [&places](Heading heading) { return places.contains(heading); };
  std::vector<Heading> parts;
  if (has(Heading::full_name)) {
    parts = {Heading::full_name};
  } else if (has(Heading::last_name) && (has(Heading::first_name) || has(Heading::name))) {
    parts = {has(Heading::first_name) ? Heading::first_name : Heading::name, Heading::middle_name,
             Heading::last_name};
  } else if (has(Heading::name) || has(Heading::first_name)) {
    parts = {has(Heading::name) ? Heading::name : Heading::first_name};
  } else if (has(Heading::person)) {
    parts = {Heading::person, Heading::last_name};
  } else {
    return refuse(codes::bad_request,
                  fmt::format("has a header, on line {}, that lacks Name", header.line));
  }

  ListLayout layout{.header = header};
  for (const Heading part : parts) {
    const std::vector<std::size_t>& found = places[part];
    if (found.size() > 1) {
      return refuse(
          codes::bad_request,
          fmt::format("has a header, on line {}, with both {} and {}; keep one such column",
                      header.line, shown_cell(header.cells[found[0]]),
                      shown_cell(header.cells[found[1]])));
    }
    layout.name.insert(layout.name.end(), found.begin(), found.end());
  }
  for (const std::size_t place : places[Heading::nickname]) {
    // A school's own user name serves only where there is no nickname.
    if (!layout.nickname || is_among(search_key(header.cells[place]), " nickname apelido ")) {
      layout.nickname = place;
    }
  }
  return layout;
}

bool is_heading(std::string_view cell) {
  return heading_of(cell) != Heading::unknown && !may_be_a_name(cell);
}

bool is_title(std::string_view cell) {
  constexpr std::string_view first_words =
      " turma classe class lista list relacao relatorio report chamada escola colegio school"
      " instituto clube club serie grade year sala room grupo group professor professora prof profa"
      " teacher total nome nomes name names alunos alunas estudantes students pupils ";
  constexpr std::string_view last_words =
      " list roster register report school class club grade ano serie nome name names alunos"
      " students pupils ";
  const std::vector<std::string> words = plain_words(cell);
  return !words.empty() && (cell.ends_with(':') || is_among(words.front(), first_words) ||
                            (words.size() > 1 && is_among(words.back(), last_words)) ||
                            (words.size() > 1 && is_among(words[1], " ano serie ")));
}

}  // namespace tabuleiro::club::roster_file
