#include "broad-phase.h"

#include <algorithm>

namespace tumble {

std::optional<std::vector<Pair>> FindPairs(dSpaceID space, size_t limit) {
  std::vector<Pair> pairs;
  ForEachOverlap(space, [&](dGeomID one, dGeomID other) {
    const Collider *a = Collider::Of(one), *b = Collider::Of(other);
    if (pairs.size() > limit || !a->body->CanHit(*b->body)) return;
    pairs.push_back(a->rank < b->rank ? Pair{a, b} : Pair{b, a});
  });
  if (pairs.size() > limit) return std::nullopt;
  // ODE's order changes with every ray that is cast, which must not reach the simulation.
  std::sort(pairs.begin(), pairs.end(), [](const Pair& x, const Pair& y) {
    return std::pair(x.a->rank, x.b->rank) < std::pair(y.a->rank, y.b->rank);
  });
  return pairs;
}

bool AreNear(const Body& a, const Body& b, double gap) {
  for (const Collider& of_a : a.colliders()) {
    for (const Collider& of_b : b.colliders()) {
      dReal one[6], other[6];  // The least and the most along x, then y, then z.
      dGeomGetAABB(of_a.geom.get(), one);
      dGeomGetAABB(of_b.geom.get(), other);
      const auto meet = [&](int at) {
        return one[at] <= other[at + 1] + gap && other[at] <= one[at + 1] + gap;
      };
      if (meet(0) && meet(2) && meet(4)) return true;
    }
  }
  return false;
}

}  // namespace tumble
