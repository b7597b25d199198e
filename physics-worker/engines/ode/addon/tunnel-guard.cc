#include "tunnel-guard.h"

#include <algorithm>
#include <map>

#include "broad-phase.h"
#include "rays.h"

namespace tumble {
namespace {

// Shares of a body's inner radius: how far it must move in a step to be fast, as on Jolt, and how
// much deeper than it began it is then left in what it hit.
constexpr double kFastShare = 0.75;
constexpr double kOverlapShare = 0.02;
constexpr int kHalvings = 14;

// A ray ahead of the middle of a body's thickest part.
struct Sweep {
  Body* body;
  Vec3 travel;
  OwnedGeom ray;
  std::optional<Hit> first;
};

Vec3 TravelOf(const Body& body) {
  return body.IsDynamic() && body.IsActive()
             ? body.pose().position - body.pose_before_step().position
             : Vec3();
}

void Consider(Sweep& sweep, const Collider& obstacle, const Colliders& colliders) {
  const Collider& thickest = sweep.body->colliders().front();
  if (!colliders.Meet(thickest.RecordIn(colliders), obstacle.RecordIn(colliders))) return;
  const double closing = (sweep.travel - TravelOf(*obstacle.body)).Dot(sweep.travel.Unit());
  if (!sweep.body->CanHit(*obstacle.body) ||
      closing <= kFastShare * sweep.body->shape().inner_radius)
    return;
  const std::optional<Hit> hit = HitOn(obstacle, sweep.ray.get());
  if (hit && hit->IsBefore(sweep.first)) sweep.first = hit;
}

void MoveBack(const Sweep& sweep, Manifolds& manifolds) {
  Body& body = *sweep.body;
  const Pose end = body.pose();
  const auto depth_at = [&](double share) {
    body.SetPose({end.position - sweep.travel * (1 - share), end.rotation});
    double depth = 0;
    for (const Collider& own : body.colliders()) {
      const auto& contacts = manifolds.Between(own, *sweep.first->collider);
      if (!contacts.empty()) depth = std::max(depth, contacts.front().depth);
    }
    return depth;
  };
  const double overlap = kOverlapShare * body.shape().inner_radius;
  // Its middle must stay on this side, whatever else.
  double clear = 0,
         deep = std::clamp((sweep.first->distance - overlap) / sweep.travel.Length(), 0.0, 1.0);
  const double allowed = depth_at(0) + overlap;
  if (depth_at(deep) <= allowed) return;
  for (int i = 0; i < kHalvings; ++i) {
    const double middle = (clear + deep) / 2;
    (depth_at(middle) > allowed ? deep : clear) = middle;
  }
  depth_at(deep);
}

}  // namespace

void StopTunnelling(dSpaceID space, const std::vector<Body*>& moved, const Colliders& colliders,
                    Manifolds& manifolds) {
  std::vector<Sweep> sweeps;
  std::map<dGeomID, size_t> by_ray;
  for (Body* body : moved) {
    const Vec3 travel = TravelOf(*body);
    const Shape& shape = body->shape();
    if (body->record().continuous == 0 || travel.Length() <= kFastShare * shape.inner_radius)
      continue;
    const Vec3 start = body->pose() * shape.parts.front().offset.position - travel;
    OwnedGeom ray = CreateRay(start, travel + travel.Unit() * (2 * shape.outer_radius));
    // In the space, one pass of the broad phase serves all the rays.
    dSpaceAdd(space, ray.get());
    by_ray[ray.get()] = sweeps.size();
    sweeps.push_back({body, travel, std::move(ray), std::nullopt});
  }
  if (sweeps.empty()) return;

  ForEachOverlap(space, [&](dGeomID one, dGeomID other) {
    if (Collider::Of(one)) std::swap(one, other);
    if (!Collider::Of(one) && Collider::Of(other))
      Consider(sweeps[by_ray[one]], *Collider::Of(other), colliders);
  });
  for (const Sweep& sweep : sweeps) {
    if (sweep.first) MoveBack(sweep, manifolds);
  }
}

}  // namespace tumble
