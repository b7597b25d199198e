#pragma once

#include "records.h"

#include <Jolt/Physics/Body/Body.h>

#include <unordered_map>

namespace tumble {

// Jolt scales a speed by 1 - damping * seconds in each step. This gives it the damping that makes
// that exp(-rate * seconds), whatever the length of the step.
class ExactDamping {
 public:
  // Takes a dynamic body's present damping as its rates.
  void Add(JPH::Body& body);
  void Remove(JPH::Body& body) { rates_.erase(&body); }
  void BeginStep(float seconds);

 private:
  struct Rates {
    float linear;  // 1/s
    float angular;
  };

  std::unordered_map<JPH::Body*, Rates> rates_;
  // The step that every body's damping is for, or 0.
  float seconds_ = 0;
};

}  // namespace tumble
