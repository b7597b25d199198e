#pragma once

#include <deque>
#include <exception>
#include <map>
#include <memory>
#include <optional>
#include <unordered_map>
#include <vector>

#include "body.h"
#include "broad-phase.h"
#include "joints.h"
#include "library.h"
#include "manifold.h"
#include "records.h"
#include "stepper.h"
#include "surface.h"

namespace tumble {

// An ODE world whose bodies live in numbered slots. A bad argument throws and changes nothing.
class World {
 public:
  // It always steps on the calling thread.
  World(uint32_t capacity, uint32_t threads);

  uint32_t AddShape(Shape shape);
  void RemoveShape(uint32_t id);

  void AddBody(uint32_t slot, uint32_t shape, const BodyRecord& record);
  void RemoveBody(uint32_t slot);
  uint32_t AddFilter(Span<const uint32_t> excluded) { return colliders_.AddFilter(excluded); }
  void SetColliders(uint32_t slot, Span<const ColliderRecord> records) {
    colliders_.Set(BodyAt(slot).slot(), records);
  }
  void AddJoint(uint32_t id, uint32_t slot_a, std::optional<uint32_t> slot_b,
                const JointRecord& record);
  void RemoveJoint(uint32_t id);
  LoadRecord JointLoad(uint32_t id) const;

  Body& BodyAt(uint32_t slot);
  StateRecord GetState(uint32_t slot) { return BodyAt(slot).State(); }
  void SetState(uint32_t slot, const StateRecord& state);
  void SetVelocity(uint32_t slot, Vec3 linear, Vec3 angular) {
    BodyAt(slot).SetVelocity(linear, angular);
  }
  void SetMaterial(uint32_t slot, const MaterialRecord& material);
  void ApplyForce(uint32_t slot, Vec3 force, std::optional<Vec3> point) {
    BodyAt(slot).ApplyForce(force, point);
  }
  void ApplyImpulse(uint32_t slot, Vec3 impulse, std::optional<Vec3> point) {
    BodyAt(slot).ApplyImpulse(impulse, point);
  }
  void ApplyTorque(uint32_t slot, Vec3 torque) { BodyAt(slot).ApplyTorque(torque); }
  void SetCanSleep(uint32_t slot, bool can_sleep) { BodyAt(slot).SetCanSleep(can_sleep); }
  void Configure(const SolverRecord& solver);
  void PutToSleep(uint32_t slot) { BodyAt(slot).PutToSleep(); }
  void SetGravity(Vec3 gravity);
  void SetSurface(const SurfaceRecord& surface);

  // False, with nothing moved, if too many bodies touch. After an error inside ODE, this and every
  // later step throws it; the bodies can still be read.
  bool Step(float seconds);
  const std::vector<ImpactRecord>& impacts() const { return impacts_; }
  // Returns how many bodies are awake.
  uint32_t WritePoses(Span<PoseRecord> poses) const;
  // Zeroes the records of empty slots.
  void WriteStates(Span<StateRecord> states) const;
  // Contact points are looked up when they are asked for.
  void WatchContactPoints(bool) {}
  // Writes as many as fit, and returns how many that was.
  size_t WriteContactPoints(Span<ContactPointRecord> out);
  // The parts of bodies that a solid shape would overlap there.
  std::vector<OverlapRecord> FindOverlaps(uint32_t shape, const FrameRecord& frame);
  std::optional<HitRecord> CastRay(const RayRecord& ray);

 private:
  const std::shared_ptr<const Shape>& ShapeOf(uint32_t id) const;
  size_t MaxPairs() const;
  bool Meet(const Pair& pair) const;
  void WakeAll();
  void WakeNeighbours(const Body& body);
  bool Advance(double seconds);
  void Collide(std::vector<Pair> pairs, double seconds);
  void Solve(double seconds);
  void Report(const Body& a, const Body& b, const ContactPoint& found, dJointID joint);

  const uint32_t capacity_;
  Vec3 gravity_;
  SurfaceRecord surface_;
  SolverRecord solver_;
  // ODE shuffles its constraints by a global seed. Each world keeps its own between steps.
  unsigned long seed_ = 0;
  std::exception_ptr failure_;
  Stepper stepper_;
  Manifolds manifolds_;
  std::vector<ImpactRecord> impacts_;
  // What the solver makes of each impact. A deque keeps them in place as it grows.
  std::deque<dJointFeedback> feedback_;
  Colliders colliders_;
  std::unordered_map<uint32_t, std::shared_ptr<const Shape>> shapes_;
  uint32_t next_shape_ = 0;

  // Each of these needs those above it.
  Owned<dThreadingImplementationID, dThreadingFreeImplementation> jobs_;
  Owned<dWorldID, dWorldDestroy> world_;
  Owned<dSpaceID, dSpaceDestroy> space_;
  // Up to the highest slot that has been used.
  std::vector<std::unique_ptr<Body>> slots_;
  std::map<uint32_t, Joint> joints_;
  Owned<dJointGroupID, dJointGroupDestroy> contact_joints_;
};

}  // namespace tumble
