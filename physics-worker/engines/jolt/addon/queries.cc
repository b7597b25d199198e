#include "queries.h"

#include "layers.h"
#include "shapes.h"

#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/RayCast.h>

#include <set>

namespace tumble::queries {

std::vector<OverlapRecord> Overlaps(const JPH::PhysicsSystem& system, const JPH::Shape& shape,
                                    const FrameRecord& frame) {
  Require(shapes::IsSolid(shape), "only a convex shape or a compound can look for overlaps");
  const JPH::Vec3 origin(frame.position);
  const JPH::Mat44 at_centre = JPH::Mat44::sRotationTranslation(UnitQuat(frame.rotation), origin)
                                   .PreTranslated(shape.GetCenterOfMass());
  JPH::AllHitCollisionCollector<JPH::CollideShapeCollector> found;
  system.GetNarrowPhaseQueryNoLock().CollideShape(&shape, JPH::Vec3::sOne(), at_centre, {}, origin,
                                                  found);

  std::set<std::pair<uint64_t, uint32_t>> seen;
  std::vector<OverlapRecord> overlaps;
  for (const JPH::CollideShapeResult& hit : found.mHits) {
    const JPH::Body& body = *system.GetBodyLockInterfaceNoLock().TryGetBody(hit.mBodyID2);
    const uint32_t part = shapes::PartOf(*body.GetShape(), hit.mSubShapeID2);
    if (seen.emplace(body.GetUserData(), part).second)
      overlaps.push_back({static_cast<float>(body.GetUserData()), static_cast<float>(part)});
  }
  return overlaps;
}

std::optional<HitRecord> FirstHit(const JPH::PhysicsSystem& system, const RayRecord& record) {
  const layers::MaskFilter filter(Below(record.mask, layers::kAllGroups + 1, "mask"));
  const JPH::RRayCast ray(JPH::Vec3(record.origin), JPH::Vec3(record.path));
  JPH::RayCastSettings settings;
  settings.mTreatConvexAsSolid = false;
  JPH::ClosestHitCollisionCollector<JPH::CastRayCollector> closest;
  system.GetNarrowPhaseQueryNoLock().CastRay(ray, settings, closest, {}, filter);
  if (!closest.HadHit()) return std::nullopt;

  const JPH::RayCastResult& found = closest.mHit;
  const JPH::Body& body = *system.GetBodyLockInterfaceNoLock().TryGetBody(found.mBodyID);
  HitRecord hit{};
  hit.slot = static_cast<float>(body.GetUserData());
  hit.fraction = found.mFraction;
  body.GetWorldSpaceSurfaceNormal(found.mSubShapeID2, ray.GetPointOnRay(found.mFraction))
      .StoreFloat3(&hit.normal);
  return hit;
}

}  // namespace tumble::queries
