#include "tuning.h"

#include <algorithm>
#include <cmath>

namespace tumble {
namespace {

// A box's rounded corner lies this far inside its true one at most, which Jolt has to look past.
constexpr float kCornerGap = 0.75f * JPH::cDefaultConvexRadius;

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

}  // namespace

JPH::PhysicsSettings TuningFor(const SolverRecord& solver) {
  JPH::PhysicsSettings settings = GameTuning();
  settings.mNumVelocitySteps =
      static_cast<JPH::uint>(std::round(settings.mNumVelocitySteps * solver.iteration_factor));
  settings.mMinVelocityForRestitution *= solver.units_per_metre;
  settings.mPointVelocitySleepThreshold *= solver.units_per_metre;
  settings.mMaxPenetrationDistance *= solver.units_per_metre;
  if (solver.tolerance == 0) return settings;

  settings.mPenetrationSlop = solver.tolerance;
  settings.mBodyPairCacheMaxDeltaPositionSq = JPH::Square(solver.tolerance * 0.6f);
  settings.mContactPointPreserveLambdaMaxDistSq =
      JPH::Square(std::max(0.05f, 6 * solver.tolerance));
  if (solver.lookahead > 0) {
    settings.mSpeculativeContactDistance = std::max(kCornerGap, solver.lookahead);
    // The cosine of half of 0.25°. In the default 2°, the end of a long body sinks in unseen.
    settings.mBodyPairCacheCosMaxDeltaRotationDiv2 = 0.9999976f;
  }
  return settings;
}

}  // namespace tumble
