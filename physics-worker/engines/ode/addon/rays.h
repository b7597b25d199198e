#pragma once

#include <optional>

#include "body.h"
#include "library.h"

namespace tumble {

struct Hit {
  const Collider* collider;
  double distance;
  Vec3 normal;

  // Ties go by rank, so that the order of asking never decides.
  bool IsBefore(const std::optional<Hit>& other) const {
    return !other ||
           std::pair(distance, collider->rank) < std::pair(other->distance, other->collider->rank);
  }
};

// `path` must have a length.
OwnedGeom CreateRay(Vec3 origin, Vec3 path);
std::optional<Hit> HitOn(const Collider& collider, dGeomID ray);
// Among the bodies in the groups of `mask`.
std::optional<Hit> FirstHit(dSpaceID space, dGeomID ray, uint32_t mask);

}  // namespace tumble
