#pragma once

#include "contact-point-recorder.h"
#include "records.h"

#include <Jolt/Physics/Collision/ContactListener.h>

#include <mutex>
#include <vector>

namespace tumble {

// Collects a step's impacts. Jolt calls in from many threads with bodies locked, so this only
// queues them, in no particular order; the caller sorts them after the step.
class ImpactRecorder final : public JPH::ContactListener {
 public:
  explicit ImpactRecorder(size_t slots);

  // A negative threshold asks for no events.
  void SetThreshold(uint32_t slot, float closing_speed);
  // Jolt takes one listener, so this one passes every contact on to `contacts`, unless that is
  // null.
  void ShareWith(ContactPointRecorder* contacts) { contact_points_ = contacts; }
  bool HasListeners() const { return listeners_ > 0 || contact_points_ != nullptr; }

  void BeginStep(const JPH::PhysicsSystem& system, float seconds);
  const std::vector<ImpactRecord>& impacts() const { return impacts_; }

  void OnContactAdded(const JPH::Body& a, const JPH::Body& b, const JPH::ContactManifold& manifold,
                      JPH::ContactSettings& settings) override;
  void OnContactPersisted(const JPH::Body& a, const JPH::Body& b,
                          const JPH::ContactManifold& manifold,
                          JPH::ContactSettings& settings) override;

 private:
  void Record(const JPH::Body& a, const JPH::Body& b, const JPH::ContactManifold& manifold,
              const JPH::ContactSettings& settings);
  float ImpulseOf(const JPH::Body& a, const JPH::Body& b, const JPH::ContactManifold& manifold,
                  const JPH::ContactSettings& settings, float speed) const;
  JPH::Vec3 GainFromGravity(const JPH::Body& body) const;

  std::vector<float> thresholds_;
  int listeners_ = 0;
  ContactPointRecorder* contact_points_ = nullptr;
  JPH::Vec3 gravity_ = JPH::Vec3::sZero();
  float seconds_ = 0;
  float least_bounce_speed_ = 0;
  std::mutex mutex_;
  std::vector<ImpactRecord> impacts_;
};

}  // namespace tumble
