#pragma once

#include "contact-point-recorder.h"
#include "contact-rules.h"
#include "exact-damping.h"
#include "impact-recorder.h"
#include "job-pool.h"
#include "joints.h"
#include "layers.h"
#include "records.h"

#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/PhysicsSystem.h>

#include <memory>
#include <optional>
#include <unordered_map>
#include <vector>

namespace tumble {

// A Jolt world whose bodies live in numbered slots. A bad argument throws and changes nothing.
// Destroying it joins its threads.
class World {
 public:
  // Sets up Jolt's global state. Safe to call again, from any thread.
  static void InitJolt();

  World(uint32_t capacity, uint32_t threads);

  uint32_t AddShape(JPH::ShapeRefC shape);
  void RemoveShape(uint32_t id);
  const JPH::ShapeRefC& ShapeOf(uint32_t id) const;

  void AddBody(uint32_t slot, uint32_t shape, const BodyRecord& record);
  void RemoveBody(uint32_t slot);
  uint32_t AddFilter(Span<const uint32_t> excluded) { return colliders_.AddFilter(excluded); }
  void SetColliders(uint32_t slot, Span<const ColliderRecord> records);
  void AddJoint(uint32_t id, uint32_t slot_a, std::optional<uint32_t> slot_b,
                const JointRecord& record, const GeneralTerms* terms = nullptr);
  void RemoveJoint(uint32_t id) { joints_->Remove(id); }
  LoadRecord JointLoad(uint32_t id) const { return joints_->LoadOn(id); }

  StateRecord GetState(uint32_t slot);
  void SetState(uint32_t slot, const StateRecord& state);
  void SetVelocity(uint32_t slot, JPH::Vec3 linear, JPH::Vec3 angular);
  void SetMaterial(uint32_t slot, const MaterialRecord& material);
  void ApplyForce(uint32_t slot, JPH::Vec3 force, std::optional<JPH::Vec3> point);
  void ApplyImpulse(uint32_t slot, JPH::Vec3 impulse, std::optional<JPH::Vec3> point);
  void ApplyTorque(uint32_t slot, JPH::Vec3 torque);
  void SetCanSleep(uint32_t slot, bool can_sleep);
  void PutToSleep(uint32_t slot);
  void SetGravity(JPH::Vec3 gravity);

  void Configure(const SolverRecord& solver);
  const SolverRecord& solver() const { return solver_; }
  bool IsAtRest() const;
  // False if the contact buffers overflowed, so that some collisions were missed.
  bool Step(float seconds);
  const std::vector<ImpactRecord>& impacts() const { return recorder_.impacts(); }
  // Returns how many bodies are awake.
  uint32_t WritePoses(Span<PoseRecord> poses) const;
  // Zeroes the records of empty slots.
  void WriteStates(Span<StateRecord> states) const;
  void WatchContactPoints(bool on);
  // Writes as many as fit, and returns how many that was.
  size_t WriteContactPoints(Span<ContactPointRecord> contacts);
  // The parts of bodies that a solid shape would overlap there, each once.
  std::vector<OverlapRecord> FindOverlaps(uint32_t shape, const FrameRecord& frame);
  std::optional<HitRecord> CastRay(const RayRecord& ray);

 private:
  JPH::BodyInterface& bodies() { return system_->GetBodyInterfaceNoLock(); }
  JPH::Body& BodyAt(uint32_t slot);
  // The body, once it is in the broad phase.
  JPH::Body& PlacedBodyAt(uint32_t slot);
  void PlaceNewBodies();
  void WakeNeighbours(const JPH::Body& body);

  std::vector<JPH::Body*> slots_;
  std::vector<JPH::BodyID> unplaced_;
  // By slot: whether an unplaced body is to stay asleep.
  std::vector<bool> starts_asleep_;
  uint32_t batches_since_rebuild_ = 0;
  std::unordered_map<uint32_t, JPH::ShapeRefC> shapes_;
  uint32_t next_shape_ = 0;
  SolverRecord solver_;
  ExactDamping damping_;

  layers::Trees trees_;
  JPH::ObjectVsBroadPhaseLayerFilter every_tree_;
  layers::PairFilter pair_filter_;
  ImpactRecorder recorder_;
  Colliders colliders_;
  ContactRules rules_{colliders_, recorder_};
  // Null unless contact points are watched.
  std::unique_ptr<ContactPointRecorder> contact_points_;
  JPH::TempAllocatorImplWithMallocFallback scratch_;
  JPH::JobSystemSingleThreaded this_thread_;
  JobPool pool_;
  // Bodies refer to joints_ as their filter, so it has to outlive system_.
  std::unique_ptr<Joints> joints_;
  std::unique_ptr<JPH::PhysicsSystem> system_;
};

}  // namespace tumble
