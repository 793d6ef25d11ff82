#include "games/dino/reading.hpp"

namespace tabuleiro::dino {

namespace {

/// Far more than a dino can win or lose.
constexpr int most_points = 10'000;

/// Seats act in ascending order, so a round begins wherever the log's seats do not ascend.
int rounds_begun(const std::vector<SeatedAction>& log) {
  int rounds = 0;
  Seat previous = dino_count;
  for (const SeatedAction& logged : log) {
    rounds += logged.seat <= previous ? 1 : 0;
    previous = logged.seat;
  }
  return rounds;
}

TurnEvents read_events(const JsonField& field, const Volcanoes& volcanoes) {
  TurnEvents events{.seat = read_seat(field["seat"]),
                    .action = field["action"].named<Action>(),
                    .from = read_cell(field["from"]),
                    .to = read_cell(field["to"]),
                    .points = read_points(field["points"]),
                    .spent_star = field["spent_star"].flag()};
  if (const std::optional<JsonField> surprise = field.find("surprise")) {
    events.surprise = surprise->named<Surprise>();
  }
  if (const std::optional<JsonField> sent_to = field.find("sent_to")) {
    events.sent_to = read_cell(*sent_to);
  }
  for (const JsonField& eruption : field["eruptions"].items()) {
    for (int volcano = 0; volcano < volcano_count; ++volcano) {
      if (volcanoes[volcano] == read_cell(eruption["volcano"])) {
        events.eruptions[volcano] = read_cell(eruption["cell"]);
      }
    }
  }
  for (const JsonField& seat : field["trapped"].items()) {
    events.trapped.insert(read_seat(seat));
  }
  return events;
}

}  // namespace

Cell read_cell(const JsonField& field) {
  const int number = field.number(0, board_size * board_size - 1);
  return {number / board_size, number % board_size};
}

Seat read_seat(const JsonField& field) {
  return field.number(0, dino_count - 1);
}

int read_points(const JsonField& field) {
  return field.number(-most_points, most_points);
}

Dino read_dino(const JsonField& field) {
  const int box_points = read_points(field["box_points"]);
  Dino dino{.cell = read_cell(field["cell"]),
            .egg_points = read_points(field["points"]) - box_points,
            .box_points = box_points,
            .has_egg = field["has_egg"].flag(),
            .has_star = field["has_star"].flag(),
            .met_meteor = field["met_meteor"].flag()};
  if (const std::optional<JsonField> death = field.find("death")) {
    dino.death = death->named<Death>();
  }
  return dino;
}

Progress read_progress(const Sighting& seen) {
  const int rounds = rounds_begun(seen.log);
  const JsonField field = seen.view["round"];
  const int round = field.number(1, last_round);
  field.expect(round == rounds || round == rounds + 1, "is not the round that the log leads to");
  return {round, round > rounds ? red : seen.log.back().seat + 1};
}

TurnEvents read_last_turn(const Sighting& seen, const Volcanoes& volcanoes) {
  const JsonField field = seen.view["last"];
  const TurnEvents events = read_events(field, volcanoes);
  field.expect(
      events.seat == seen.log.back().seat && name_of(events.action) == seen.log.back().action,
      "is not the log's last action");
  return events;
}

}  // namespace tabuleiro::dino
