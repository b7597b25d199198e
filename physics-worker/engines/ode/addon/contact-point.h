#pragma once

#include "vectors.h"

namespace tumble {

// In m. Points that are closer count as one.
constexpr double kSamePlace = 1e-4;

struct ContactPoint {
  explicit ContactPoint(const dContactGeom& found)
      : ContactPoint(Vec3(found.pos), Vec3(found.normal), found.depth) {}
  ContactPoint(Vec3 at, Vec3 towards, double deep) : point(at), normal(towards), depth(deep) {}

  Vec3 point;
  Vec3 normal;  // Towards the first of the two colliders.
  double depth;
};

}  // namespace tumble
