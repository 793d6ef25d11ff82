#pragma once

#include <array>
#include <cstddef>
#include <span>

#include <boost/describe/enum.hpp>

namespace tabuleiro::war {

enum class Kind { knight, archer, orc, wizard, harpy, healer, golem, spearman };
BOOST_DESCRIBE_ENUM(Kind, knight, archer, orc, wizard, harpy, healer, golem, spearman)

inline constexpr std::array kinds{Kind::knight, Kind::archer, Kind::orc,   Kind::wizard,
                                  Kind::harpy,  Kind::healer, Kind::golem, Kind::spearman};
/// Those that every set of figures has.
inline constexpr std::array classic_kinds{Kind::knight, Kind::archer, Kind::orc, Kind::wizard};

/// The capital that stands for `kind` in text. The Healer, who mends, has M.
constexpr char letter_of(Kind kind) {
  return "KAOWHMGS"[static_cast<std::size_t>(kind)];
}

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

/// Beside each, what a card's `power` means.
enum class Ability {
  none,
  shield,  ///< The percentage of every shot that is blocked.
  volley,  ///< One attack in so many also shoots a second enemy.
  rage,    ///< The ticks of an attack, once below half life.
  burst,   ///< The percentage of the damage that enemies around the target take.
  flight,  ///< The ticks that it takes to reach the enemy's back line.
  mend,    ///< The life that each attack gives back to a friend.
  stun,    ///< The ticks for which a blow stuns.
  pierce,  ///< The percentage of the damage that the enemy behind the target takes.
};
BOOST_DESCRIBE_ENUM(Ability, none, shield, volley, rage, burst, flight, mend, stun, pierce)

inline constexpr int ticks_per_second = 30;
/// For each Healer in a battle, so that two armies cannot mend for ever.
inline constexpr int most_mends = 12;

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
  Ability ability = Ability::none;
  int power = 0;

  /// The card of the piece that two of these merge into.
  constexpr Figures starred() const {
    constexpr int percent = 180;
    Figures card = *this;
    card.life = life * percent / 100;
    card.damage = damage * percent / 100;
    card.power = ability == Ability::mend ? power * percent / 100 : power;
    card.price = 2 * price;
    card.sale = 2 * sale;
    return card;
  }
  constexpr Figures with_star(bool star) const { return star ? starred() : *this; }

  /// In thousandths, as battles count life.
  constexpr int full_life() const { return life * 1000; }
  constexpr int step_ticks() const { return ticks_per_second * 10 / speed; }
  constexpr int attack_ticks() const {
    return base_attack_ms * ticks_per_second / (attack_speed * 100);
  }

  bool operator==(const Figures&) const = default;
};

/// A kind that the set lacks has an empty card.
using FigureTable = ByKind<Figures>;

/// The values of the table option `figures`.
enum class FigureSet { classic, balanced, legends };
BOOST_DESCRIBE_ENUM(FigureSet, classic, balanced, legends)

/// Stored matches replay with these figures, so changing one needs a new rules version.
const FigureTable& figures_of(FigureSet set);

/// Whether `figures` has all eight kinds, and stars.
constexpr bool is_legends(const FigureTable& figures) {
  return figures[kinds.back()].life > 0;
}

/// The kinds that have a card in `figures`.
std::span<const Kind> kinds_in(const FigureTable& figures);

/// The life that one hit of `damage` removes, in thousandths.
constexpr int life_removed(int damage, const Figures& target) {
  return damage * (1000 - target.endurance);
}

/// How long a projectile flies to a target at the squared distance `d2`.
int flight_ticks(const Figures& shooter, int d2);

}  // namespace tabuleiro::war
