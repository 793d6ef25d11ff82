#pragma once

#include "table/record.hpp"

namespace tabuleiro::club {

/// A rated or tournament game that is being played.
struct GuardedGame {
  TableKey key = 0;
  std::string game;
  /// The number of its entries.
  int log_length = 0;
  /// Its random opening, if it has one.
  std::vector<std::string> start_log;
};

/// The part of a `Store` that tells where an engine must not help.
class FairPlayStore {
public:
  virtual ~FairPlayStore() = default;

  /// In the order of their keys. One with no clock running is left out unless something happened
  /// in it after `active_after`.
  virtual std::vector<GuardedGame> running(Time active_after) = 0;
};

}  // namespace tabuleiro::club
