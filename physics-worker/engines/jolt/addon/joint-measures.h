// The offsets and angles between a joint's two frames, as glTF's physics extension defines them.
#pragma once

#include "records.h"

namespace tumble::measures {

constexpr uint32_t kNoAxis = 3;

// In the first frame's space.
struct Measure {
  float value;
  // Of unit length: the way to move or turn the second frame to raise the value.
  JPH::Vec3 direction;
  // How much the value then rises for each metre or radian.
  float slope = 1;
};

// `axes` has a bit for each of x, y and z.
Measure Linear(JPH::Vec3 offset, uint32_t axes);
// With a `twist_axis`, the other two measure its swing, which no amount of twist changes.
Measure Angular(JPH::Quat rotation, uint32_t axes, uint32_t twist_axis);

}  // namespace tumble::measures
