#include "club/preferences/preferences.hpp"

#include <utility>

#include "club/preferences/preference_store.hpp"
#include "game/ruleset.hpp"

namespace tabuleiro::club {
namespace {

Preference preference_of(PreferenceStore& store, const GameKind& kind, UserId user) {
  const GameInfo& info = kind.info();
  const std::string game(info.id);
  if (const std::optional<Setup> chosen = store.choice(user, game)) {
    return {complete_setup(info, *chosen).value(), PreferenceSource::chosen};
  }
  if (!info.variants.empty() && store.has_finished(user, game)) {
    return {complete_setup(info, rulesets_of(kind).at(1).options).value(),
            PreferenceSource::suggested};
  }
  return {complete_setup(info).value(), PreferenceSource::usual};
}

Preference store_choice(PreferenceStore& store, const GameKind& kind, UserId user,
                        const Setup& options) {
  const std::string game(kind.info().id);
  if (options == complete_setup(kind.info()).value() && !store.has_finished(user, game)) {
    store.erase_choice(user, game);
  } else {
    store.put_choice(user, game, options);
  }
  return preference_of(store, kind, user);
}

}  // namespace

void Preferences::list(UserId user, Reply<ByGame> reply) {
  services_.reader.run<ByGame>(
      [&catalogue = services_.catalogue, user](Store& store) {
        ByGame preferences;
        for (const GameKind* kind : catalogue.current()) {
          if (!kind->info().variants.empty()) {
            preferences.emplace(kind->info().id, preference_of(store.preferences(), *kind, user));
          }
        }
        return preferences;
      },
      std::move(reply));
}

void Preferences::choose(UserId user, const std::string& game, const Setup& options,
                         Reply<Preference> reply) {
  const Result<const GameKind*> kind = services_.catalogue.find(game);
  const Result<Setup> complete =
      kind ? complete_setup((*kind)->info(), options) : refuse(kind.error());
  if (!complete) {
    reply(refuse(complete.error()));
    return;
  }
  if ((*kind)->info().variants.empty()) {
    reply(refuse(codes::bad_request, game + " has only one set of rules"));
    return;
  }
  services_.writer.run<Preference>(
      Locks().user(user),
      [known = *kind, user, chosen = *complete](Store& store) {
        return store_choice(store.preferences(), *known, user, chosen);
      },
      std::move(reply));
}

}  // namespace tabuleiro::club
