#pragma once

#include "general-joint.h"
#include "records.h"

#include <Jolt/Physics/Collision/GroupFilter.h>
#include <Jolt/Physics/Constraints/TwoBodyConstraint.h>
#include <Jolt/Physics/PhysicsSystem.h>

#include <map>
#include <set>
#include <utility>

namespace tumble {

// A world's joints. It is also the filter that keeps joined bodies from colliding,
// unless their joint allows it.
class Joints final : public JPH::GroupFilter {
 public:
  explicit Joints(JPH::PhysicsSystem& system) : system_(system) { SetEmbedded(); }

  // `b` may be JPH::Body::sFixedToWorld. With `terms` it is a general joint, whatever its type.
  void Add(uint32_t id, JPH::Body& a, JPH::Body& b, const JointRecord& record,
           const GeneralTerms* terms);
  void Remove(uint32_t id);
  bool Holds(const JPH::Body& body) const;
  // Of a joint that is measured.
  LoadRecord LoadOn(uint32_t id) const;
  void AfterStep(float seconds);

  bool CanCollide(const JPH::CollisionGroup& a, const JPH::CollisionGroup& b) const override;

 private:
  struct Joint {
    JPH::Ref<JPH::TwoBodyConstraint> constraint;
    bool collide;
  };
  // Two body ids for each joint, in both orders.
  using Pairs = std::multiset<std::pair<uint32_t, uint32_t>>;

  JPH::PhysicsSystem& system_;
  std::map<uint32_t, Joint> joints_;
  struct Gauge {
    LoadRecord load = {};
    bool was_awake = true;
  };
  std::map<uint32_t, Gauge> gauges_;
  Pairs ends_;
  Pairs not_colliding_;
};

}  // namespace tumble
