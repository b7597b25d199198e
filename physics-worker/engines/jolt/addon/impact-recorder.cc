#include "impact-recorder.h"

#include <Jolt/Physics/Body/Body.h>

#include <algorithm>
#include <limits>

namespace tumble {
namespace {

constexpr float kNever = std::numeric_limits<float>::infinity();

}  // namespace

ImpactRecorder::ImpactRecorder(size_t slots) : thresholds_(slots, kNever) {}

void ImpactRecorder::SetThreshold(uint32_t slot, float closing_speed) {
  if (thresholds_[slot] != kNever) --listeners_;
  thresholds_[slot] = closing_speed < 0 ? kNever : closing_speed;
  if (thresholds_[slot] != kNever) ++listeners_;
}

void ImpactRecorder::BeginStep(JPH::Vec3 gravity, float seconds) {
  gravity_ = gravity;
  seconds_ = seconds;
  impacts_.clear();
}

void ImpactRecorder::OnContactAdded(const JPH::Body& a, const JPH::Body& b,
                                    const JPH::ContactManifold& manifold, JPH::ContactSettings&) {
  Record(a, b, manifold);
}

void ImpactRecorder::OnContactPersisted(const JPH::Body& a, const JPH::Body& b,
                                        const JPH::ContactManifold& manifold,
                                        JPH::ContactSettings&) {
  Record(a, b, manifold);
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

void ImpactRecorder::Record(const JPH::Body& a, const JPH::Body& b,
                            const JPH::ContactManifold& manifold) {
  if (contact_points_) contact_points_->Record(a, b, manifold);
  const float threshold = std::min(thresholds_[a.GetUserData()], thresholds_[b.GetUserData()]);
  if (threshold == kNever) return;

  const JPH::Vec3 normal = manifold.mWorldSpaceNormal;
  const float gain = (GainFromGravity(a) - GainFromGravity(b)).Dot(normal);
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
  const std::lock_guard lock(mutex_);
  impacts_.push_back(impact);
}

}  // namespace tumble
