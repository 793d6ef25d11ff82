// Debian's archive of Boost.JSON is not position-independent, but the headers hold its source.

#include <boost/json/src.hpp>
