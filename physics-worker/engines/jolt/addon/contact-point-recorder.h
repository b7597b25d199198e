#pragma once

#include "contact-rules.h"
#include "records.h"

#include <Jolt/Physics/Collision/ContactListener.h>
#include <Jolt/Physics/PhysicsSystem.h>

#include <mutex>
#include <unordered_map>
#include <vector>

namespace tumble {

// Collects every point at which bodies touch, for showing. It only ever reads the world.
// A step reports the points of awake bodies; a sleeper's are looked up once, and kept until it
// wakes.
class ContactPointRecorder {
 public:
  explicit ContactPointRecorder(const ContactRules& rules) : rules_(rules) {}

  void BeginStep(const JPH::PhysicsSystem& system, float seconds);
  // Safe to call from many threads.
  void Record(const JPH::Body& a, const JPH::Body& b, const JPH::ContactManifold& manifold);
  void Forget(const JPH::Body& body) { of_sleepers_.erase(body.GetID()); }

  // Writes as many as fit, and returns how many that was. Empty slots are null in `bodies`.
  size_t Write(const JPH::PhysicsSystem& system, const std::vector<JPH::Body*>& bodies,
               Span<ContactPointRecord> out);

 private:
  struct Reported {
    JPH::BodyID a, b;
    ContactPointRecord contact;
  };

  const ContactRules& rules_;
  float seconds_ = 0;
  std::mutex mutex_;
  std::vector<Reported> reported_;
  std::unordered_map<JPH::BodyID, std::vector<ContactPointRecord>> of_sleepers_;
};

}  // namespace tumble
