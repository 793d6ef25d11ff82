#include "club/lessons/lesson_store.hpp"
