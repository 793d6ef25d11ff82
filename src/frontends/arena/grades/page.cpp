#include "frontends/arena/grades/page.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include <boost/algorithm/string/replace.hpp>

#include "base/text.hpp"
#include "frontends/arena/grades/markup.hpp"
#include "frontends/arena/grades/replays.hpp"
#include "runtime/secrets.hpp"

namespace tabuleiro::arena {
namespace {

#include "page_assets.inc"

class PageWriter {
public:
  PageWriter(const Catalogue& catalogue, const FinishedContest& contest,
             const std::vector<Grade>& grades, const GradeWording& words, std::size_t replay_bytes)
      : contest_(contest), grades_(grades), words_(words) {
    for (const Entrant& entrant : contest.entrants) {
      if (entrant.protocol == Protocol::built_in) {
        const double mark = level_mark(contest.level_marks(), entrant.level).value;
        marks_[entrant.level] = mark;
        scale_.insert(mark);
      }
    }
    for (const Grade& grade : grades) {
      shown_.push_back(games_to_show(contest, grades, grade));
      if (grade.rating) {
        scale_.insert({grade.rating->low, grade.rating->high});
      }
    }
    replays_ = draw_replays(catalogue, contest, shown_, words, replay_bytes);
  }

  Markup title() const {
    std::string game(contest_.kind->info().id);
    for (const auto& [option, value] : contest_.options) {
      game += fmt::format(", {}={}", option, value);
    }
    return markup(words_.title_of_game, game);
  }

  Markup body() const {
    Markup main = markup("<h1 id=top>{}</h1><p class=soft>{}</p>", title(),
                         markup(words_.games_and_seed, contest_.games.size(), contest_.seed));
    if (std::ssize(contest_.games) < contest_.planned_games) {
      main += markup("<p class=trouble>{}</p>",
                     markup(words_.cut_short_of_planned, contest_.planned_games));
    }
    main += class_table();
    for (std::size_t place = 0; place < grades_.size(); ++place) {
      main += student_section(grades_[place], shown_[place]);
    }
    Markup page = markup("<main>{}</main>\n{}\n", main, replay_dialog());
    for (const auto& [number, replay] : replays_) {
      page += markup("<script type=application/json id=game-{}>{}</script>\n", number,
                     Markup{boost::replace_all_copy(replay, "<", "\\u003c")});
    }
    return page;
  }

private:
  Markup class_table() const {
    Markup rows;
    for (const Grade& grade : grades_) {
      rows += markup(
          "<tr><th scope=row><a href=#student-{}>{}</a><td><b>{}</b><td class=interval>{}{}"
          "<td>{}<td class={}>{}\n",
          grade.entrant, name_of(grade.entrant), rating_of(grade), interval_bar(grade),
          interval_text(grade), level_of(grade), grade.total.forfeits > 0 ? "trouble" : "soft",
          grade.total.forfeits);
    }
    Markup marks = markup("{}", marks_.empty() ? words_.no_marks : words_.marks);
    for (const auto& [level, mark] : marks_) {
      marks +=
          markup(" <span class=chip>{}: {:.0f}</span>", markup(words_.level_number, level), mark);
    }
    return markup(
        "<section><table class=class><thead><tr><th>{}<th>{}<th>{}<th>{}<th>{}<tbody>{}</table>"
        "<div class=soft><p>{}<p>{}<p>{}</div></section>\n",
        words_.student, words_.rating, words_.interval, words_.level_beaten, words_.forfeits, rows,
        words_.about_rating, words_.about_level, marks);
  }

  Markup interval_bar(const Grade& grade) const {
    if (!grade.rating) {
      return {};
    }
    const auto percent = [&](double rating) {
      return std::lround(3 + 94 * (rating - *scale_.begin()) /
                                 std::max(*scale_.rbegin() - *scale_.begin(), 1.0));
    };
    Markup marks;
    for (const auto& [level, mark] : marks_) {
      marks += markup("<line x1='{0}%' x2='{0}%' y2='16'/>", percent(mark));
    }
    return markup(
        "<svg aria-hidden=true>{}<line class=span x1='{}%' x2='{}%' y1='8' y2='8'/>"
        "<circle cx='{}%' cy='8' r='4'/></svg>",
        marks, percent(grade.rating->low), percent(grade.rating->high),
        percent(grade.rating->value));
  }

  Markup student_section(const Grade& grade, const std::vector<Appearance>& shown) const {
    Markup content;
    if (const std::string& defect = contest_.entrants[grade.entrant].defect; !defect.empty()) {
      content = markup("<p class=trouble>{}</p><pre lang=en>{}</pre>", words_.not_run, defect);
    }
    if (grade.rating) {
      content += markup(
          "<dl><div><dt>{}<dd>{} <small>({})</small></div><div><dt>{}<dd>{}</div>"
          "<div><dt>{}<dd>{}</div></dl>{}{}{}",
          words_.rating, rating_of(grade), interval_text(grade), words_.level_beaten,
          level_of(grade), words_.balance, balance_of(grade.total), forfeits_of(grade),
          replay_buttons(grade, shown), opponents_of(grade));
    }
    return markup("<section id=student-{}><h2>{}</h2>{}<p><a href=#top>{}</a></section>\n",
                  grade.entrant, name_of(grade.entrant), content, words_.back_to_top);
  }

  Markup forfeits_of(const Grade& grade) const {
    if (grade.total.forfeits == 0) {
      return {};
    }
    Markup text = markup("<h3>{}: {}</h3>", words_.forfeits, grade.total.forfeits);
    auto others = static_cast<std::size_t>(grade.total.forfeits);
    for (const ForfeitGroup& group : group_forfeits(grade)) {
      text += forfeit_group(group);
      others -= group.size();
    }
    if (others > 0) {
      text += markup("<p>{}</p>", markup(words_.other_forfeits_count, others));
    }
    return text;
  }

  Markup forfeit_group(const ForfeitGroup& group) const {
    const Forfeit& forfeit = *group.front().forfeit;
    Markup text = markup("<p><b class=trouble>{} ({}×)</b> <span lang=en>{}</span></p>",
                         words_.cause(forfeit.cause.code), group.size(), forfeit.cause.message);
    text += trim(forfeit.error_output).empty()
                ? markup("<p class=soft>{}</p>", words_.no_error_output)
                : markup("<p class=soft>{}</p><pre tabindex=0>{}</pre>", words_.error_output,
                         trim(forfeit.error_output));
    if (const std::string& file = group.front().game->file; forfeit.after && !file.empty()) {
      text +=
          markup("<p class=soft>{}</p><pre>tabuleiro position {} --after {} | python3 bot.py</pre>",
                 words_.rerun, file, *forfeit.after);
    }
    std::vector<const FinishedGame*> games(group.size());
    std::ranges::transform(group, games.begin(), &Appearance::game);
    return markup("<div class=forfeit>{}<p class=soft>{}: {}</p></div>", text, words_.saved_games,
                  files_of(games));
  }

  Markup replay_buttons(const Grade& grade, const std::vector<Appearance>& shown) const {
    Markup buttons;
    for (const Appearance& part : shown) {
      if (!replays_.contains(part.game->number)) {
        continue;
      }
      Markup rivals;
      for (const int entrant : part.game->entrants) {
        if (entrant != grade.entrant) {
          rivals += markup("{}{}", rivals.html.empty() ? "" : ", ", name_of(entrant));
        }
      }
      buttons +=
          markup("<button data-game={} data-step={}><b>{}: {}</b> <small>{}</small></button>",
                 part.game->number, part.forfeit != nullptr ? part.forfeit->after.value_or(0) : 0,
                 markup(words_.game_number, part.game->number), words_.result_of(part), rivals);
    }
    return buttons.html.empty()
               ? Markup{}
               : markup("<h3>{}</h3><div class=replays>{}</div>", words_.replays, buttons);
  }

  Markup opponents_of(const Grade& grade) const {
    Markup rows;
    for (const auto& [entrant, rivalry] : grade.rivals) {
      rows += markup("<tr><th scope=row>{}<td>{}<td class=soft>{}", name_of(entrant),
                     balance_of(rivalry.balance), files_of(rivalry.games));
    }
    return markup(
        "<details><summary>{}</summary><table><thead><tr><th>{}<th>{}<th>{}<tbody>{}</table>"
        "</details>",
        words_.opponents, words_.opponent, words_.balance, words_.saved_games, rows);
  }

  Markup files_of(const std::vector<const FinishedGame*>& games) const {
    constexpr std::size_t most_files = 20;
    Markup files;
    for (std::size_t index = 0; index < std::min(games.size(), most_files); ++index) {
      files += markup("{} ", games[index]->file);
    }
    if (games.size() > most_files) {
      files += markup(words_.more_count, games.size() - most_files);
    }
    return files;
  }

  Markup replay_dialog() const {
    return markup(
        "<dialog aria-labelledby=replay-title><form method=dialog><h2 id=replay-title></h2>"
        "<button>{}</button></form><ul id=seats></ul><div id=picture></div>"
        "<p id=caption role=status></p><input id=step type=range min=0 aria-label='{}'>"
        "<div class=steps><button data-by=-Infinity>{}</button><button data-by=-1>{}</button>"
        "<button data-by=1 autofocus>{}</button><button "
        "data-by=Infinity>{}</button></div></dialog>",
        words_.close, words_.step, words_.start, words_.previous, words_.next, words_.end);
  }

  Markup name_of(int entrant) const {
    return markup("<bdi>{}</bdi>", words_.name_of(contest_.entrants[entrant]));
  }

  Markup level_of(const Grade& grade) const {
    return grade.level_beaten ? markup("{}", *grade.level_beaten) : markup("{}", words_.none);
  }

  static Markup rating_of(const Grade& grade) {
    return grade.rating ? markup("{:.0f}", grade.rating->value) : Markup{"–"};
  }

  static Markup balance_of(const WinsAndLosses& balance) {
    return markup("{}–{}–{}", balance.wins, balance.draws, balance.losses);
  }

  const FinishedContest& contest_;
  const std::vector<Grade>& grades_;
  const GradeWording& words_;
  /// By level.
  std::map<int, double> marks_;
  /// Every rating that the bars must have room for.
  std::set<double> scale_;
  /// In the order of `grades_`.
  std::vector<std::vector<Appearance>> shown_;
  std::map<int, std::string> replays_;
};

}  // namespace

std::string grades_page(const Catalogue& catalogue, const FinishedContest& contest,
                        const std::vector<Grade>& grades, const GradeWording& words,
                        std::size_t replay_bytes) {
  const PageWriter writer(catalogue, contest, grades, words, replay_bytes);
  const Markup body = writer.body();
  // No text in the body can hold the body's own hash, and the same contest gives the same file.
  const std::string nonce = hash_token(body.html);
  return markup(
             "<!doctype html>\n<html lang={0}>\n<meta charset=utf-8>\n"
             "<meta http-equiv=Content-Security-Policy content=\"default-src 'none'; "
             "style-src 'nonce-{1}'; script-src 'nonce-{1}'; base-uri 'none'; form-action "
             "'none'\">\n"
             "<meta name=viewport content='width=device-width, initial-scale=1'>\n"
             "<title>{2}</title>\n<style nonce={1}>\n{3}</style>\n{4}"
             "<script type=module nonce={1}>\n{5}</script>\n",
             words.tag, nonce, writer.title(), Markup{std::string(page_style)}, body,
             Markup{std::string(page_script)})
      .html;
}

}  // namespace tabuleiro::arena
