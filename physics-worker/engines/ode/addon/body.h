#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "colliders.h"
#include "library.h"
#include "records.h"
#include "shapes.h"

namespace tumble {

class Body;

// One of a body's geoms. It is that geom's user data.
struct Collider {
  static const Collider* Of(dGeomID geom) {
    return static_cast<const Collider*>(dGeomGetData(geom));
  }

  int Class() const { return dGeomGetClass(geom.get()); }
  // Null for a plain body's.
  const ColliderRecord* RecordIn(const Colliders& colliders) const;

  Body* body;
  const Part* part;
  // Slot, then part: an order that owes nothing to addresses or to the broad phase's history.
  uint64_t rank;
  OwnedGeom geom;
};

// An ODE body with its geoms. A static one is kinematic to ODE, so that joints can hold on to it.
class Body {
 public:
  Body(dWorldID world, dSpaceID space, uint32_t slot, std::shared_ptr<const Shape> shape,
       const BodyRecord& record);
  Body(const Body&) = delete;

  dBodyID id() const { return id_.get(); }
  uint32_t slot() const { return slot_; }
  const Shape& shape() const { return *shape_; }
  const std::vector<Collider>& colliders() const { return colliders_; }
  // With its present material, but the state that it was added in.
  const BodyRecord& record() const { return record_; }

  bool IsDynamic() const { return motion_ == kDynamic; }
  bool IsAsleep() const { return IsDynamic() && !dBodyIsEnabled(id()); }
  // Dynamic and awake, or kinematic and moving.
  bool IsActive() const { return IsDynamic() ? dBodyIsEnabled(id()) != 0 : is_driven_; }
  void Wake() const { dBodyEnable(id()); }
  // Whether their groups and joints allow it, and one of them can be pushed.
  bool CanHit(const Body& other) const;

  // Of the centre of mass.
  Pose pose() const { return {Vec3(dBodyGetPosition(id())), Quat::From(dBodyGetQuaternion(id()))}; }
  const Pose& pose_before_step() const { return before_; }
  void SetPose(const Pose& pose);
  Vec3 VelocityAt(Vec3 point) const;

  StateRecord State() const;
  void SetState(const StateRecord& state);
  void SetVelocity(Vec3 linear, Vec3 angular);
  void SetMaterial(const MaterialRecord& material);
  void ApplyForce(Vec3 force, std::optional<Vec3> point);
  void ApplyImpulse(Vec3 impulse, std::optional<Vec3> point);
  void ApplyTorque(Vec3 torque);
  void SetCanSleep(bool can_sleep);
  void PutToSleep();

  // These two are for bodies that are dynamic and awake.
  void BeforeStep(Vec3 gravity, double seconds);
  void AfterStep(double seconds);

  // The other end of each joint that keeps it from colliding, once for each.
  std::vector<const Body*> passes_through;
  uint32_t joint_count = 0;

 private:
  enum Motion : uint32_t { kStatic, kKinematic, kDynamic, kMotionCount };

  void AddColliders(dSpaceID space);
  void AddLocks(dWorldID world);
  // Sets its velocities, less what its locks and the speed limits rule out. False if that was none.
  bool SetAllowedVelocity(Vec3 linear, Vec3 angular);

  const uint32_t slot_;
  const std::shared_ptr<const Shape> shape_;
  BodyRecord record_;
  const uint32_t motion_, group_, mask_;
  // 1 for each world axis that it may move along or turn about, or else 0.
  Vec3 may_move_, may_turn_;
  bool is_driven_ = false;
  Pose before_;
  Owned<dBodyID, dBodyDestroy> id_;
  std::vector<Collider> colliders_;
  std::vector<OwnedJoint> locks_;
};

// Five groups, a bit each.
constexpr uint32_t kGroupSets = 32;

}  // namespace tumble
