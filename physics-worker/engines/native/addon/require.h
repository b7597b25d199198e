// Checks that throw. The binding turns their exceptions into JavaScript errors.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>

namespace tumble {

inline void Require(bool condition, const char* complaint) {
  if (!condition) throw std::invalid_argument(complaint);
}

// A whole number from 0 to below `limit`.
inline uint32_t Below(double value, size_t limit, const char* name) {
  if (!(value >= 0 && value < static_cast<double>(limit)) || value != std::floor(value)) {
    throw std::out_of_range(std::string(name) + " must be a whole number below " +
                            std::to_string(limit));
  }
  return static_cast<uint32_t>(value);
}

}  // namespace tumble
