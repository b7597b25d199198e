#include "impact-recorder.h"

#include <Jolt/Physics/Body/Body.h>
#include <Jolt/Physics/Collision/EstimateCollisionResponse.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace tumble {
namespace {

constexpr float kNever = std::numeric_limits<float>::infinity();

// Its centre of mass and its contact points are all within its bounds.
float TopTurningSpeed(const JPH::Body& body) {
  return std::sqrt(body.GetAngularVelocity().LengthSq() *
                   body.GetWorldSpaceBounds().GetSize().LengthSq());
}

}  // namespace

ImpactRecorder::ImpactRecorder(size_t slots) : thresholds_(slots, kNever) {}

void ImpactRecorder::SetThreshold(uint32_t slot, float closing_speed) {
  if (thresholds_[slot] != kNever) --listeners_;
  thresholds_[slot] = closing_speed < 0 ? kNever : closing_speed;
  if (thresholds_[slot] != kNever) ++listeners_;
}

void ImpactRecorder::BeginStep(const JPH::PhysicsSystem& system, float seconds) {
  gravity_ = system.GetGravity();
  least_bounce_speed_ = system.GetPhysicsSettings().mMinVelocityForRestitution;
  seconds_ = seconds;
  impacts_.clear();
}

void ImpactRecorder::OnContactAdded(const JPH::Body& a, const JPH::Body& b,
                                    const JPH::ContactManifold& manifold,
                                    JPH::ContactSettings& settings) {
  Record(a, b, manifold, settings);
}

void ImpactRecorder::OnContactPersisted(const JPH::Body& a, const JPH::Body& b,
                                        const JPH::ContactManifold& manifold,
                                        JPH::ContactSettings& settings) {
  Record(a, b, manifold, settings);
}

// Jolt adds gravity before it looks for contacts, which would make resting look like falling.
// A body that is still has only just been woken, on some thread, and has gained nothing.
JPH::Vec3 ImpactRecorder::GainFromGravity(const JPH::Body& body) const {
  if (!body.IsDynamic() || body.GetLinearVelocity() == JPH::Vec3::sZero()) {
    return JPH::Vec3::sZero();
  }
  const JPH::MotionProperties& motion = *body.GetMotionProperties();
  return motion.LockTranslation(gravity_ * (motion.GetGravityFactor() * seconds_));
}

// Jolt keeps its solver's impulses to itself, and offers an estimate for the pair alone. `speed` is
// how fast the two close, with the step's forces.
float ImpactRecorder::ImpulseOf(const JPH::Body& a, const JPH::Body& b,
                                const JPH::ContactManifold& manifold,
                                const JPH::ContactSettings& settings, float speed) const {
  JPH::CollisionEstimationResult estimate;
  JPH::EstimateCollisionResponse(a, b, manifold, estimate, settings.mCombinedFriction,
                                 settings.mCombinedRestitution, least_bounce_speed_);
  float impulse = 0;
  for (const auto& point : estimate.mImpulses) impulse += point.mContactImpulse;
  // The estimate divides by zero where locks leave neither body a way to give.
  if (!std::isfinite(impulse)) return 0;
  // Without a bounce, this step leaves the speed that closes the gap, and the next takes that.
  const float left = -manifold.mPenetrationDepth / seconds_;
  const bool bounces = settings.mCombinedRestitution > 0 && speed > least_bounce_speed_;
  if (bounces || left <= 0) return impulse;
  return speed > left ? impulse * (1 - left / speed) : 0;
}

void ImpactRecorder::Record(const JPH::Body& a, const JPH::Body& b,
                            const JPH::ContactManifold& manifold,
                            const JPH::ContactSettings& settings) {
  if (contact_points_) contact_points_->Record(a, b, manifold);
  const float threshold = std::min(thresholds_[a.GetUserData()], thresholds_[b.GetUserData()]);
  if (threshold == kNever) return;

  const JPH::Vec3 normal = manifold.mWorldSpaceNormal;
  const float gain = (GainFromGravity(a) - GainFromGravity(b)).Dot(normal);
  // Most of a pile's contacts are far too slow, which shows without a look at their points.
  const float most = (a.GetLinearVelocity() - b.GetLinearVelocity()).Dot(normal) - gain +
                     TopTurningSpeed(a) + TopTurningSpeed(b);
  if (threshold > 0 && most < 0.99f * threshold) return;

  float fastest = -1;
  JPH::Vec3 where = JPH::Vec3::sZero();
  for (JPH::uint i = 0; i < manifold.mRelativeContactPointsOn1.size(); ++i) {
    const JPH::Vec3 on_a = manifold.GetWorldSpaceContactPointOn1(i);
    const JPH::Vec3 on_b = manifold.GetWorldSpaceContactPointOn2(i);
    const float speed = (a.GetPointVelocity(on_a) - b.GetPointVelocity(on_b)).Dot(normal);
    // Jolt also reports near misses, in case the gap closes within the step.
    const bool meets = speed * seconds_ >= (on_b - on_a).Dot(normal);
    const float closing = std::max(0.0f, speed - gain);
    if (meets && closing > fastest) {
      fastest = closing;
      where = (on_a + on_b) / 2;
    }
  }
  if (fastest < threshold) return;

  ImpactRecord impact{};
  impact.slot_a = static_cast<float>(a.GetUserData());
  impact.slot_b = static_cast<float>(b.GetUserData());
  where.StoreFloat3(&impact.point);
  normal.StoreFloat3(&impact.normal);
  impact.speed = fastest;
  impact.impulse = ImpulseOf(a, b, manifold, settings, fastest + gain);
  const std::lock_guard lock(mutex_);
  impacts_.push_back(impact);
}

}  // namespace tumble
