// Jolt's vectors, under the names that the shared records and binding use.
#pragma once

#include <Jolt/Jolt.h>

#include "require.h"

namespace tumble {

using JPH::Float3;
using JPH::Float4;
using JPH::Vec3;

inline JPH::Quat UnitQuat(const Float4& xyzw) {
  const JPH::Quat rotation(JPH::Vec4::sLoadFloat4(&xyzw));
  Require(rotation.IsNormalized(1e-3f), "a rotation must be a unit quaternion");
  return rotation.Normalized();
}

}  // namespace tumble
