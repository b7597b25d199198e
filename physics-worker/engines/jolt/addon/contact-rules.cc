#include "contact-rules.h"

#include "shapes.h"

#include <Jolt/Physics/Collision/CollideShape.h>

namespace tumble {

void ContactRules::BeginStep(const std::vector<JPH::Body*>& slots, float units_per_metre) {
  static_slip_ = kStaticSlip * units_per_metre;
  before_step_.resize(slots.size());
  for (size_t slot = 0; slot < slots.size(); ++slot) {
    const JPH::Body* body = slots[slot];
    if (body) before_step_[slot] = {body->GetLinearVelocity(), body->GetAngularVelocity()};
  }
}

const ColliderRecord* ContactRules::Find(const JPH::Body& body, JPH::SubShapeID id) const {
  return colliders_.Find(static_cast<uint32_t>(body.GetUserData()),
                         shapes::PartOf(*body.GetShape(), id));
}

bool ContactRules::Meet(const JPH::Body& a, JPH::SubShapeID in_a, const JPH::Body& b,
                        JPH::SubShapeID in_b) const {
  return colliders_.Meet(Find(a, in_a), Find(b, in_b));
}

bool ContactRules::Slides(const JPH::Body& a, const JPH::Body& b,
                          const JPH::ContactManifold& manifold) const {
  for (JPH::uint i = 0; i < manifold.mRelativeContactPointsOn1.size(); ++i) {
    const auto velocity_of = [&](const JPH::Body& body) {
      const auto& [linear, angular] = before_step_[body.GetUserData()];
      return linear + angular.Cross(manifold.GetWorldSpaceContactPointOn1(i) -
                                    body.GetCenterOfMassPosition());
    };
    const JPH::Vec3 slip = (velocity_of(a) - velocity_of(b)).Cross(manifold.mWorldSpaceNormal);
    if (slip.Length() > static_slip_) return true;
  }
  return false;
}

void ContactRules::Combine(const JPH::Body& a, const JPH::Body& b,
                           const JPH::ContactManifold& manifold,
                           JPH::ContactSettings& settings) const {
  const ColliderRecord *of_a = Find(a, manifold.mSubShapeID1),
                       *of_b = Find(b, manifold.mSubShapeID2);
  if (!of_a && !of_b) return;
  const ColliderRecord one = of_a ? *of_a : Colliders::Plain(a.GetFriction(), a.GetRestitution());
  const ColliderRecord other = of_b ? *of_b : Colliders::Plain(b.GetFriction(), b.GetRestitution());
  settings.mCombinedFriction = Colliders::Friction(one, other, Slides(a, b, manifold));
  settings.mCombinedRestitution = Colliders::Restitution(one, other);
}

JPH::ValidateResult ContactRules::OnContactValidate(const JPH::Body& a, const JPH::Body& b,
                                                    JPH::RVec3Arg,
                                                    const JPH::CollideShapeResult& hit) {
  return Meet(a, hit.mSubShapeID1, b, hit.mSubShapeID2) ? JPH::ValidateResult::AcceptContact
                                                        : JPH::ValidateResult::RejectContact;
}

void ContactRules::OnContactAdded(const JPH::Body& a, const JPH::Body& b,
                                  const JPH::ContactManifold& manifold,
                                  JPH::ContactSettings& settings) {
  Combine(a, b, manifold, settings);
  next_.OnContactAdded(a, b, manifold, settings);
}

void ContactRules::OnContactPersisted(const JPH::Body& a, const JPH::Body& b,
                                      const JPH::ContactManifold& manifold,
                                      JPH::ContactSettings& settings) {
  Combine(a, b, manifold, settings);
  next_.OnContactPersisted(a, b, manifold, settings);
}

}  // namespace tumble
