#pragma once

#include "records.h"
#include "touch-recorder.h"

#include <Jolt/Physics/Collision/ContactListener.h>

#include <mutex>
#include <vector>

namespace tumble {

// Collects a step's impacts. Jolt calls in from many threads with bodies locked, so this only
// queues them, in no particular order; the caller sorts them after the step.
class ContactRecorder final : public JPH::ContactListener {
 public:
  explicit ContactRecorder(size_t slots);

  // A negative threshold asks for no events.
  void SetThreshold(uint32_t slot, float closing_speed);
  // Jolt takes one listener, so this one passes every contact on to `touches`, unless that is null.
  void ShareWith(TouchRecorder* touches) { touches_ = touches; }
  bool HasListeners() const { return listeners_ > 0 || touches_ != nullptr; }

  void BeginStep(JPH::Vec3 gravity, float seconds);
  const std::vector<ContactRecord>& contacts() const { return contacts_; }

  void OnContactAdded(const JPH::Body& a, const JPH::Body& b, const JPH::ContactManifold& manifold,
                      JPH::ContactSettings&) override;
  void OnContactPersisted(const JPH::Body& a, const JPH::Body& b,
                          const JPH::ContactManifold& manifold, JPH::ContactSettings&) override;

 private:
  void Record(const JPH::Body& a, const JPH::Body& b, const JPH::ContactManifold& manifold);
  JPH::Vec3 GainFromGravity(const JPH::Body& body) const;

  std::vector<float> thresholds_;
  int listeners_ = 0;
  TouchRecorder* touches_ = nullptr;
  JPH::Vec3 gravity_ = JPH::Vec3::sZero();
  float seconds_ = 0;
  std::mutex mutex_;
  std::vector<ContactRecord> contacts_;
};

}  // namespace tumble
