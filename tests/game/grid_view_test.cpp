#include "game/grid_view.hpp"

#include <boost/json/parse.hpp>
#include <gmock/gmock.h>

namespace tabuleiro::inline game {
namespace {

TEST(GridView, ItsJsonHasTheDocumentedFields) {
  const GridView view{.rows = 2,
                      .columns = 3,
                      .pieces = {0b000'111, 0b001'000},
                      .mover = 0,
                      .targets = {{"b2", 4}},
                      .last = 2,
                      .flipped = 0b000'010,
                      .lines = {{0, 1, 2}},
                      .passed = 1,
                      .passes = {{4, 1}}};
  EXPECT_EQ(grid_json(view), boost::json::parse(R"({
    "rows": 2, "columns": 3, "cells": [0, 0, 0, 1, null, null], "targets": {"b2": 4}, "last": 2,
    "flipped": [1], "lines": [[0, 1, 2]], "counts": [3, 1], "passed": 1,
    "passes": [{"after": 4, "seat": 1}]})"));
}

TEST(GridView, WhatHasNotHappenedIsNullOrEmpty) {
  EXPECT_EQ(grid_json({.rows = 1, .columns = 1}), boost::json::parse(R"({
    "rows": 1, "columns": 1, "cells": [null], "targets": {}, "last": null,
    "flipped": [], "lines": [], "counts": [0, 0], "passed": null, "passes": []})"));
}

TEST(GridView, ALineDoesNotWrapAroundTheEdge) {
  const GridView view{.rows = 2, .columns = 3, .pieces = {0b001'110, 0}, .last = 2};
  EXPECT_THAT(lines_through_last(view, 3), testing::IsEmpty());
}

}  // namespace
}  // namespace tabuleiro::inline game
