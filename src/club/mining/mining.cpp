#include "club/mining/mining_store.hpp"
