#include "world.h"

#include "body-settings.h"
#include "huge-pages.h"
#include "queries.h"
#include "tuning.h"

#include <Jolt/Core/Factory.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/RegisterTypes.h>

#include <algorithm>
#include <mutex>

namespace tumble {
namespace {

constexpr uint32_t kMaxBodies = 65536;
constexpr uint32_t kMaxThreads = 256;
// Tightly packed cubes touch 26 neighbours each, which makes 13 pairs a body. The spare ones serve
// small worlds, where one body may lie on many triangles.
constexpr uint32_t kContactsPerBody = 14;
constexpr uint32_t kSpareContacts = 16384;
// A contact constraint takes about 900 bytes. Pages that a step does not reach are never touched.
constexpr uint32_t kScratchBytesPerContact = 1024;
// Below this many awake bodies, waking other threads costs more than they save.
constexpr uint32_t kMinBodiesForThreads = 100;
// Each batch takes tree nodes that only a rebuild gives back.
constexpr uint32_t kMaxBatchesBetweenRebuilds = 64;

void IgnoreTrace(const char*, ...) {}

uint32_t ContactsFor(uint32_t capacity) { return capacity * kContactsPerBody + kSpareContacts; }

StateRecord StateOf(const JPH::Body& body) {
  StateRecord state{};
  body.GetPosition().StoreFloat3(&state.frame.position);
  body.GetRotation().GetXYZW().StoreFloat4(&state.frame.rotation);
  body.GetLinearVelocity().StoreFloat3(&state.velocity);
  body.GetAngularVelocity().StoreFloat3(&state.angular_velocity);
  return state;
}

uint32_t CheckedCapacity(uint32_t capacity, uint32_t threads) {
  Require(capacity >= 1 && capacity <= kMaxBodies, "capacity must be 1 to 65536");
  Require(threads >= 1 && threads <= kMaxThreads, "threads must be 1 to 256");
  return capacity;
}

}  // namespace

void World::InitJolt() {
  static std::once_flag once;
  std::call_once(once, [] {
    JPH::RegisterDefaultAllocator();
    UseHugePages();
    JPH::Trace = IgnoreTrace;
    JPH::Factory::sInstance = new JPH::Factory();
    JPH::RegisterTypes();
  });
}

World::World(uint32_t capacity, uint32_t threads)
    : slots_(CheckedCapacity(capacity, threads)),
      starts_asleep_(capacity),
      recorder_(capacity),
      scratch_(ContactsFor(capacity) * kScratchBytesPerContact),
      this_thread_(JPH::cMaxPhysicsJobs),
      pool_(threads),
      system_(std::make_unique<JPH::PhysicsSystem>()) {
  // The trees' nodes are sized by this, and a small world would run out between two rebuilds.
  const uint32_t max_bodies = capacity + 16 * kMaxBatchesBetweenRebuilds;
  const uint32_t contacts = ContactsFor(capacity);
  system_->Init(max_bodies, 0, 2 * contacts, contacts, trees_, every_tree_, pair_filter_);
  system_->SetPhysicsSettings(TuningFor(solver_));
  system_->SetCombineRestitution(
      [](const JPH::Body& a, const JPH::SubShapeID&, const JPH::Body& b, const JPH::SubShapeID&) {
        return a.GetRestitution() * b.GetRestitution();
      });
  joints_ = std::make_unique<Joints>(*system_);
}

uint32_t World::AddShape(JPH::ShapeRefC shape) {
  shapes_[next_shape_] = std::move(shape);
  return next_shape_++;
}

void World::RemoveShape(uint32_t id) { Require(shapes_.erase(id) == 1, "no shape has this id"); }

const JPH::ShapeRefC& World::ShapeOf(uint32_t id) const {
  const auto found = shapes_.find(id);
  Require(found != shapes_.end(), "no shape has this id");
  return found->second;
}

JPH::Body& World::BodyAt(uint32_t slot) {
  JPH::Body* body = slots_[Below(slot, slots_.size(), "a slot")];
  Require(body != nullptr, "the slot is empty");
  return *body;
}

JPH::Body& World::PlacedBodyAt(uint32_t slot) {
  JPH::Body& body = BodyAt(slot);
  if (!body.IsInBroadPhase()) PlaceNewBodies();
  return body;
}

// Bodies enter the broad phase in batches: one at a time they would make a poor tree.
void World::PlaceNewBodies() {
  if (unplaced_.empty()) return;
  // Placing reorders the ids, by the trees' shape. Waking them in our order keeps runs repeatable.
  std::vector<JPH::BodyID> batch = unplaced_;
  const int count = static_cast<int>(batch.size());
  const auto prepared = bodies().AddBodiesPrepare(batch.data(), count);
  bodies().AddBodiesFinalize(batch.data(), count, prepared, JPH::EActivation::DontActivate);
  for (const JPH::BodyID id : unplaced_) {
    const bool moves = bodies().GetMotionType(id) != JPH::EMotionType::Static;
    if (moves && !starts_asleep_[bodies().GetUserData(id)]) bodies().ActivateBody(id);
  }
  unplaced_.clear();

  // A large batch takes many nodes, so it counts as many small ones.
  batches_since_rebuild_ += 1 + count / 8;
  if (batches_since_rebuild_ > kMaxBatchesBetweenRebuilds) {
    system_->OptimizeBroadPhase();
    batches_since_rebuild_ = 0;
  }
}

// Jolt leaves sleepers hanging in the air when their support goes.
void World::WakeNeighbours(const JPH::Body& body) {
  JPH::AABox reach = body.GetWorldSpaceBounds();
  reach.ExpandBy(JPH::Vec3::sReplicate(0.1f));
  JPH::AllHitCollisionCollector<JPH::CollideShapeBodyCollector> near;
  const layers::MaskFilter filter(layers::MaskOf(body.GetObjectLayer()));
  system_->GetBroadPhaseQuery().CollideAABox(reach, near, {}, filter);
  // The tree's bounds and order depend on its history, which must not reach the simulation.
  std::sort(near.mHits.begin(), near.mHits.end());
  for (const JPH::BodyID id : near.mHits) {
    const JPH::Body& other = *system_->GetBodyLockInterfaceNoLock().TryGetBody(id);
    if (other.IsDynamic() && other.GetWorldSpaceBounds().Overlaps(reach)) bodies().ActivateBody(id);
  }
}

void World::AddBody(uint32_t slot, uint32_t shape, const BodyRecord& record) {
  Require(slots_[Below(slot, slots_.size(), "a slot")] == nullptr, "the slot is taken");
  JPH::BodyCreationSettings settings = SettingsFor(*ShapeOf(shape), record, solver_);
  settings.mUserData = slot;
  slots_[slot] = bodies().CreateBody(settings);
  if (slots_[slot]->IsDynamic()) {
    SetMass(*slots_[slot], record.material);
    if (solver_.stock == 0) damping_.Add(*slots_[slot]);
  }
  starts_asleep_[slot] = false;
  unplaced_.push_back(slots_[slot]->GetID());
  recorder_.SetThreshold(slot, record.impact_threshold);
}

void World::RemoveBody(uint32_t slot) {
  JPH::Body& body = BodyAt(slot);
  Require(!joints_->Holds(body), "the body still has joints");
  const JPH::BodyID id = body.GetID();
  if (body.IsInBroadPhase()) {
    WakeNeighbours(body);
    bodies().RemoveBody(id);
  } else {
    unplaced_.erase(std::find(unplaced_.begin(), unplaced_.end(), id));
  }
  if (contact_points_) contact_points_->Forget(body);
  damping_.Remove(body);
  colliders_.Forget(slot);
  bodies().DestroyBody(id);
  slots_[slot] = nullptr;
  recorder_.SetThreshold(slot, -1);
}

void World::SetColliders(uint32_t slot, Span<const ColliderRecord> records) {
  JPH::Body& body = BodyAt(slot);
  colliders_.Set(slot, records);
  // Jolt would merge the contacts of parts that lie in one plane, and give them one material.
  if (records.size > 1) body.SetUseManifoldReduction(false);
}

void World::AddJoint(uint32_t id, uint32_t slot_a, std::optional<uint32_t> slot_b,
                     const JointRecord& record, const GeneralTerms* terms) {
  JPH::Body& a = PlacedBodyAt(slot_a);
  JPH::Body& b = slot_b ? PlacedBodyAt(*slot_b) : JPH::Body::sFixedToWorld;
  Require(a.IsDynamic() || b.IsDynamic(), "a joint needs a dynamic body");
  joints_->Add(id, a, b, record, terms);
}

StateRecord World::GetState(uint32_t slot) { return StateOf(BodyAt(slot)); }

void World::SetState(uint32_t slot, const StateRecord& state) {
  const JPH::Quat rotation = UnitQuat(state.frame.rotation);
  const JPH::Body& body = PlacedBodyAt(slot);
  WakeNeighbours(body);
  bodies().SetPositionAndRotation(body.GetID(), JPH::Vec3(state.frame.position), rotation,
                                  JPH::EActivation::Activate);
  if (body.IsStatic()) return WakeNeighbours(body);
  SetVelocity(slot, JPH::Vec3(state.velocity), JPH::Vec3(state.angular_velocity));
}

void World::SetVelocity(uint32_t slot, JPH::Vec3 linear, JPH::Vec3 angular) {
  JPH::Body& body = PlacedBodyAt(slot);
  if (body.IsKinematic()) body.SetAllowSleeping(IsStill(linear, angular));
  bodies().SetLinearAndAngularVelocity(body.GetID(), linear, angular);
  if (body.IsDynamic() && !IsStill(linear, angular)) body.ResetSleepTimer();
}

void World::SetMaterial(uint32_t slot, const MaterialRecord& material) {
  JPH::Body& body = PlacedBodyAt(slot);
  CheckMaterial(material, body.IsDynamic());
  body.SetFriction(material.friction);
  body.SetRestitution(material.restitution);
  if (!body.IsDynamic()) return WakeNeighbours(body);

  SetMass(body, material);
  bodies().ActivateBody(body.GetID());
}

void World::ApplyForce(uint32_t slot, JPH::Vec3 force, std::optional<JPH::Vec3> point) {
  const JPH::Body& body = PlacedBodyAt(slot);
  bodies().AddForce(body.GetID(), force, point.value_or(body.GetCenterOfMassPosition()));
}

void World::ApplyImpulse(uint32_t slot, JPH::Vec3 impulse, std::optional<JPH::Vec3> point) {
  JPH::Body& body = PlacedBodyAt(slot);
  bodies().AddImpulse(body.GetID(), impulse, point.value_or(body.GetCenterOfMassPosition()));
  // Or a body that has lain still for long enough would fall asleep in mid-air.
  if (body.IsDynamic()) body.ResetSleepTimer();
}

void World::ApplyTorque(uint32_t slot, JPH::Vec3 torque) {
  JPH::Body& body = PlacedBodyAt(slot);
  if (body.IsDynamic() && body.IsActive()) body.AddTorque(torque);
}

void World::SetCanSleep(uint32_t slot, bool can_sleep) {
  JPH::Body& body = BodyAt(slot);
  if (body.IsDynamic()) body.SetAllowSleeping(can_sleep);
}

void World::PutToSleep(uint32_t slot) {
  const JPH::Body& body = BodyAt(slot);
  Require(body.IsDynamic(), "only a dynamic body can be put to sleep");
  starts_asleep_[slot] = true;
  if (body.IsInBroadPhase()) bodies().DeactivateBody(body.GetID());
}

void World::Configure(const SolverRecord& solver) {
  solver_ = solver;
  system_->SetPhysicsSettings(TuningFor(solver));
}

void World::SetGravity(JPH::Vec3 gravity) {
  system_->SetGravity(gravity);
  for (const JPH::Body* body : slots_) {
    if (body && body->IsDynamic() && body->IsInBroadPhase()) bodies().ActivateBody(body->GetID());
  }
}

bool World::IsAtRest() const {
  return unplaced_.empty() && system_->GetNumActiveBodies(JPH::EBodyType::RigidBody) == 0;
}

bool World::Step(float seconds) {
  Require(seconds > 0 && seconds <= 1, "a step must be above 0 and at most 1 s");
  PlaceNewBodies();
  damping_.BeginStep(seconds);
  if (solver_.tolerance > 0) RefreshRollingContacts(*system_);
  recorder_.BeginStep(*system_, seconds);
  if (contact_points_) contact_points_->BeginStep(*system_, seconds);
  system_->SetContactListener(recorder_.HasListeners() ? &recorder_ : nullptr);
  if (!colliders_.IsEmpty()) {
    rules_.BeginStep(slots_, solver_.units_per_metre);
    system_->SetContactListener(&rules_);
  }

  const bool busy = system_->GetNumActiveBodies(JPH::EBodyType::RigidBody) >= kMinBodiesForThreads;
  JPH::JobSystem* jobs = busy ? static_cast<JPH::JobSystem*>(&pool_) : &this_thread_;
  const JPH::EPhysicsUpdateError error = system_->Update(seconds, 1, &scratch_, jobs);
  batches_since_rebuild_ = 0;  // A step rebuilds the trees.
  joints_->AfterStep(seconds);
  return error == JPH::EPhysicsUpdateError::None;
}

uint32_t World::WritePoses(Span<PoseRecord> poses) const {
  Require(poses.size <= slots_.size(), "the array holds more poses than the world has slots");
  uint32_t awake_count = 0;
  for (size_t slot = 0; slot < poses.size; ++slot) {
    const JPH::Body* body = slots_[slot];
    if (!body) continue;
    const bool awake =
        body->IsDynamic() && (body->IsInBroadPhase() ? body->IsActive() : !starts_asleep_[slot]);
    PoseRecord& pose = poses.data[slot];
    body->GetPosition().StoreFloat3(&pose.position);
    body->GetRotation().GetXYZW().StoreFloat4(&pose.rotation);
    pose.awake = awake;
    awake_count += awake;
  }
  return awake_count;
}

void World::WriteStates(Span<StateRecord> states) const {
  Require(states.size <= slots_.size(), "the array holds more states than the world has slots");
  for (size_t slot = 0; slot < states.size; ++slot) {
    states.data[slot] = slots_[slot] ? StateOf(*slots_[slot]) : StateRecord{};
  }
}

void World::WatchContactPoints(bool on) {
  if (on == (contact_points_ != nullptr)) return;
  contact_points_ = on ? std::make_unique<ContactPointRecorder>(rules_) : nullptr;
  recorder_.ShareWith(contact_points_.get());
}

size_t World::WriteContactPoints(Span<ContactPointRecord> contacts) {
  return contact_points_ ? contact_points_->Write(*system_, slots_, contacts) : 0;
}

std::vector<OverlapRecord> World::FindOverlaps(uint32_t shape, const FrameRecord& frame) {
  PlaceNewBodies();
  return queries::Overlaps(*system_, *ShapeOf(shape), frame);
}

std::optional<HitRecord> World::CastRay(const RayRecord& ray) {
  PlaceNewBodies();
  return queries::FirstHit(*system_, ray);
}

}  // namespace tumble
