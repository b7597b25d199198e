#include "tuning.h"

#include <Jolt/Physics/Collision/Shape/CompoundShape.h>
#include <Jolt/Physics/Collision/Shape/CylinderShape.h>
#include <Jolt/Physics/Collision/Shape/DecoratedShape.h>

#include <algorithm>
#include <cmath>

namespace tumble {
namespace {

// For metre-sized bodies at 60 steps a second.
JPH::PhysicsSettings GameTuning() {
  JPH::PhysicsSettings settings;
  // By default nothing bounces below 1 m/s along the normal, which a glancing hit never reaches.
  settings.mMinVelocityForRestitution = 0.05f;
  // By default resting bodies sink 2 cm into each other. Under 1 cm, tall stacks start to sway.
  settings.mPenetrationSlop = 0.01f;
  // A pair's contacts are used again until it has moved 5 mm, in place of 1 mm. A pile skips more
  // collision tests, and a stack sways less.
  settings.mBodyPairCacheMaxDeltaPositionSq = JPH::Square(0.005f);
  // By default a contact that slides 1 cm forgets its load, so a landing pile sinks into itself.
  settings.mContactPointPreserveLambdaMaxDistSq = JPH::Square(0.05f);
  // That leaves so little overlap that one iteration undoes it. Joints ask for the default of two.
  settings.mNumPositionSteps = 1;
  return settings;
}

bool IsRound(const JPH::Shape& shape) {
  if (shape.GetType() == JPH::EShapeType::Decorated) {
    return IsRound(*static_cast<const JPH::DecoratedShape&>(shape).GetInnerShape());
  }
  if (shape.GetType() == JPH::EShapeType::Compound) {
    const auto& parts = static_cast<const JPH::CompoundShape&>(shape).GetSubShapes();
    return std::any_of(parts.begin(), parts.end(),
                       [](auto& part) { return IsRound(*part.mShape); });
  }
  return shape.GetType() == JPH::EShapeType::Convex &&
         shape.GetSubType() != JPH::EShapeSubType::Box &&
         shape.GetSubType() != JPH::EShapeSubType::ConvexHull;
}

// Jolt turns the points under a cylinder's end with every new contact, which a stack of coins does
// not survive. One that stands on its end, and is not whirling, cannot roll.
bool StandsOnEnd(const JPH::Body& body, JPH::Vec3 gravity) {
  const JPH::Shape& shape = *body.GetShape();
  if (shape.GetSubType() != JPH::EShapeSubType::Cylinder) return false;
  const float g = gravity.Length();
  const float radius = static_cast<const JPH::CylinderShape&>(shape).GetRadius();
  return std::abs(body.GetRotation().RotateAxisY().Dot(gravity)) > 0.8f * g &&
         body.GetAngularVelocity().LengthSq() * radius < 0.05f * g;
}

}  // namespace

void RefreshRollingContacts(JPH::PhysicsSystem& system) {
  const JPH::BodyID* awake = system.GetActiveBodiesUnsafe(JPH::EBodyType::RigidBody);
  for (JPH::uint i = 0; i < system.GetNumActiveBodies(JPH::EBodyType::RigidBody); ++i) {
    const JPH::Body& body = *system.GetBodyLockInterfaceNoLock().TryGetBody(awake[i]);
    if (!IsRound(*body.GetShape()) || StandsOnEnd(body, system.GetGravity())) continue;
    system.GetBodyInterfaceNoLock().InvalidateContactCache(awake[i]);
  }
}

JPH::PhysicsSettings TuningFor(const SolverRecord& solver) {
  JPH::PhysicsSettings settings = GameTuning();
  settings.mNumVelocitySteps =
      static_cast<JPH::uint>(std::round(settings.mNumVelocitySteps * solver.iteration_factor));
  settings.mMinVelocityForRestitution *= solver.units_per_metre;
  settings.mPointVelocitySleepThreshold *= solver.units_per_metre;
  settings.mMaxPenetrationDistance *= solver.units_per_metre;
  if (solver.tolerance == 0) return settings;

  settings.mPenetrationSlop = solver.tolerance;
  settings.mBodyPairCacheMaxDeltaPositionSq = JPH::Square(solver.tolerance);
  if (solver.lookahead == 0) return settings;

  // Of a manifold's points Jolt keeps four, and those with the widest gap first. So it looks no
  // farther than it must: a point that is dropped sinks in and is pushed out, and a heap never
  // rests.
  settings.mSpeculativeContactDistance = std::max(2 * solver.tolerance, solver.lookahead);
  settings.mBodyPairCacheMaxDeltaPositionSq = JPH::Square(2 * solver.tolerance);
  // The cosine of half of 1°. In the default 2°, the end of a long body sinks in unseen.
  settings.mBodyPairCacheCosMaxDeltaRotationDiv2 = 0.999962f;
  settings.mContactPointPreserveLambdaMaxDistSq =
      JPH::Square(std::max(0.2f, 25 * solver.tolerance));
  return settings;
}

}  // namespace tumble
