#pragma once

#include "colliders.h"

#include <Jolt/Physics/Collision/ContactListener.h>
#include <Jolt/Physics/PhysicsSystem.h>

#include <vector>

namespace tumble {

// Gives each contact the filter and the material of its two colliders, and passes it on.
class ContactRules final : public JPH::ContactListener {
 public:
  ContactRules(const Colliders& colliders, JPH::ContactListener& next)
      : colliders_(colliders), next_(next) {}

  void BeginStep(const std::vector<JPH::Body*>& slots, float units_per_metre);
  bool Meet(const JPH::Body& a, JPH::SubShapeID in_a, const JPH::Body& b,
            JPH::SubShapeID in_b) const;

  JPH::ValidateResult OnContactValidate(const JPH::Body& a, const JPH::Body& b, JPH::RVec3Arg,
                                        const JPH::CollideShapeResult& hit) override;
  void OnContactAdded(const JPH::Body& a, const JPH::Body& b, const JPH::ContactManifold& manifold,
                      JPH::ContactSettings& settings) override;
  void OnContactPersisted(const JPH::Body& a, const JPH::Body& b,
                          const JPH::ContactManifold& manifold,
                          JPH::ContactSettings& settings) override;

 private:
  struct Velocities {
    JPH::Vec3 linear, angular;
  };

  const ColliderRecord* Find(const JPH::Body& body, JPH::SubShapeID id) const;
  bool Slides(const JPH::Body& a, const JPH::Body& b, const JPH::ContactManifold& manifold) const;
  void Combine(const JPH::Body& a, const JPH::Body& b, const JPH::ContactManifold& manifold,
               JPH::ContactSettings& settings) const;

  const Colliders& colliders_;
  JPH::ContactListener& next_;
  // By slot. By the time of a contact Jolt has added the step's forces, as if nothing held a body.
  std::vector<Velocities> before_step_;
  float static_slip_ = kStaticSlip;
};

}  // namespace tumble
