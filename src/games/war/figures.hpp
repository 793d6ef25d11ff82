#pragma once

#include <array>
#include <cstddef>

#include <boost/describe/enum.hpp>

namespace tabuleiro::war {

enum class Kind { knight, archer, orc, wizard };
BOOST_DESCRIBE_ENUM(Kind, knight, archer, orc, wizard)

inline constexpr std::array kinds{Kind::knight, Kind::archer, Kind::orc, Kind::wizard};

/// One value for each kind of piece.
template <class T>
struct ByKind {
  std::array<T, kinds.size()> values{};

  constexpr T& operator[](Kind kind) { return values[static_cast<std::size_t>(kind)]; }
  constexpr const T& operator[](Kind kind) const { return values[static_cast<std::size_t>(kind)]; }

  bool operator==(const ByKind&) const = default;
};

enum class Weapon { melee, arrow, spell };
BOOST_DESCRIBE_ENUM(Weapon, melee, arrow, spell)

inline constexpr int ticks_per_second = 30;

/// The attribute card of one kind of piece.
struct Figures {
  Weapon weapon = Weapon::melee;
  int life = 0;
  /// The share of damage ignored, per mille.
  int endurance = 0;
  int damage = 0;
  int range = 0;
  /// In tenths of a cell a second.
  int speed = 0;
  /// In tenths.
  int attack_speed = 0;
  int base_attack_ms = 0;
  int flight_ticks_per_cell = 0;
  int price = 0;
  int sale = 0;
  /// Paid to the opponent when the piece falls.
  int bounty = 0;

  /// In thousandths, as battles count life.
  constexpr int full_life() const { return life * 1000; }
  constexpr int step_ticks() const { return ticks_per_second * 10 / speed; }
  constexpr int attack_ticks() const {
    return base_attack_ms * ticks_per_second / (attack_speed * 100);
  }

  bool operator==(const Figures&) const = default;
};

using FigureTable = ByKind<Figures>;

/// The values of the table option `figures`.
enum class FigureSet { classic, balanced };
BOOST_DESCRIBE_ENUM(FigureSet, classic, balanced)

/// Stored matches replay with these figures, so changing one needs a new rules version.
const FigureTable& figures_of(FigureSet set);

/// The life that one hit removes, in thousandths.
constexpr int life_removed(const Figures& attacker, const Figures& target) {
  return attacker.damage * (1000 - target.endurance);
}

/// How long a projectile flies to a target at the squared distance `d2`.
int flight_ticks(const Figures& shooter, int d2);

}  // namespace tabuleiro::war
