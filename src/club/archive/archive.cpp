#include "club/archive/archive_store.hpp"
