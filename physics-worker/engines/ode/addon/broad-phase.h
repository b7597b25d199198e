#pragma once

#include <optional>
#include <vector>

#include "body.h"

namespace tumble {

// Colliders whose bounds overlap and whose bodies can hit each other. `a` has the lower rank.
struct Pair {
  const Collider* a;
  const Collider* b;
};

// In the order of their ranks. Nothing if there are more than `limit`.
std::optional<std::vector<Pair>> FindPairs(dSpaceID space, size_t limit);

// Calls `visit` with each two geoms of the space whose bounds overlap.
template <typename Visit>
void ForEachOverlap(dSpaceID space, Visit visit) {
  dSpaceCollide(space, &visit,
                [](void* data, dGeomID a, dGeomID b) { (*static_cast<Visit*>(data))(a, b); });
}

// Whether some of their colliders' bounds are within `gap` m of each other.
bool AreNear(const Body& a, const Body& b, double gap);

}  // namespace tumble
