#include "club/puzzles/puzzle_store.hpp"
