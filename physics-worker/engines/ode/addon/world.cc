#include "world.h"

#include <algorithm>
#include <utility>

#include "rays.h"
#include "tunnel-guard.h"

namespace tumble {
namespace {

constexpr uint32_t kMaxBodies = 65536;
// Tightly packed cubes touch 26 neighbours each, which makes 13 pairs a body.
constexpr size_t kPairsPerBody = 14;
constexpr size_t kSparePairs = 65536;
// In m: how near a sleeper must be to a body to wake when that one goes.
constexpr double kNeighbourGap = 0.1;
// In m. On far larger solids, libccd's search for a contact may never end.
constexpr double kMaxRadius = 1e6;

// In m: how deep bodies may rest in each other in a game.
constexpr double kGameTolerance = 0.01;
// One along the normal and two for friction.
constexpr uint32_t kRowsPerContact = 3;

void TuneContacts(dWorldID world, double tolerance) {
  const double share = tolerance > 0 ? std::min(tolerance / kGameTolerance, 1.0) : 1;
  // Without some overlap to rest in, contacts come and go.
  dWorldSetContactSurfaceLayer(world, 0.001 * share);
  // ODE undoes an overlap with speed, which the bodies keep. By default there is no limit to it.
  // This much makes a body hop by about the tolerance.
  dWorldSetContactMaxCorrectingVel(world, 0.5 * std::sqrt(share));
}

void TuneSleep(dWorldID world) {
  dWorldSetAutoDisableLinearThreshold(world, 0.03);
  dWorldSetAutoDisableAngularThreshold(world, 0.05);
  dWorldSetAutoDisableSteps(world, 0);
  dWorldSetAutoDisableTime(world, 0.5);
}

// A body that stands still is the world to a contact: it would join all that touch it in one
// island.
dBodyID EndOf(const Body& body) { return body.IsActive() ? body.id() : nullptr; }

}  // namespace

World::World(uint32_t capacity, uint32_t) : capacity_(capacity) {
  Require(capacity >= 1 && capacity <= kMaxBodies, "capacity must be 1 to 65536");
  // ODE's default queue of jobs is global, and an error in one world would leave it in disarray.
  jobs_.reset(dThreadingAllocateSelfThreadedImplementation());
  if (!jobs_) throw std::bad_alloc();
  world_.reset(dWorldCreate());
  dWorldSetStepThreadingImplementation(
      world_.get(), dThreadingImplementationGetFunctions(jobs_.get()), jobs_.get());
  TuneContacts(world_.get(), 0);
  TuneSleep(world_.get());
  space_.reset(dSweepAndPruneSpaceCreate(nullptr, dSAP_AXES_XZY));
  contact_joints_.reset(dJointGroupCreate(0));
}

uint32_t World::AddShape(Shape shape) {
  Require(shape.outer_radius <= kMaxRadius, "a solid must reach at most 1,000 km");
  shapes_[next_shape_] = std::make_shared<const Shape>(std::move(shape));
  return next_shape_++;
}

void World::RemoveShape(uint32_t id) { Require(shapes_.erase(id) == 1, "no shape has this id"); }

const std::shared_ptr<const Shape>& World::ShapeOf(uint32_t id) const {
  const auto found = shapes_.find(id);
  Require(found != shapes_.end(), "no shape has this id");
  return found->second;
}

bool World::Meet(const Pair& pair) const {
  return colliders_.Meet(pair.a->RecordIn(colliders_), pair.b->RecordIn(colliders_));
}

Body& World::BodyAt(uint32_t slot) {
  Require(Below(slot, capacity_, "a slot") < slots_.size() && slots_[slot], "the slot is empty");
  return *slots_[slot];
}

size_t World::MaxPairs() const { return capacity_ * kPairsPerBody + kSparePairs; }

void World::WakeAll() {
  for (const auto& body : slots_) {
    if (body && body->IsDynamic()) body->Wake();
  }
}

// ODE leaves sleepers hanging in the air when their support goes.
void World::WakeNeighbours(const Body& body) {
  for (const auto& other : slots_) {
    if (other && other->IsAsleep() && AreNear(body, *other, kNeighbourGap)) other->Wake();
  }
}

void World::AddBody(uint32_t slot, uint32_t shape, const BodyRecord& record) {
  if (Below(slot, capacity_, "a slot") >= slots_.size()) slots_.resize(slot + 1);
  Require(!slots_[slot], "the slot is taken");
  std::shared_ptr<const Shape> own = ShapeOf(shape);
  const bool has_spread = record.material.has_spread != 0;
  const SpreadRecord& spread = record.material.spread;
  if (has_spread) {
    CheckSpread(spread);
    own = std::make_shared<const Shape>(shapes::WithSpread(*own, spread));
  }
  // An infinite moment has no momentum to precess with.
  const bool can_precess = !has_spread || std::min({spread.unit_inertia.x, spread.unit_inertia.y,
                                                    spread.unit_inertia.z}) > 0;
  slots_[slot] = std::make_unique<Body>(world_.get(), space_.get(), slot, own, record);
  dBodySetGyroscopicMode(slots_[slot]->id(), solver_.stock == 0 && can_precess);
}

void World::RemoveBody(uint32_t slot) {
  const Body& body = BodyAt(slot);
  Require(body.joint_count == 0, "the body still has joints");
  WakeNeighbours(body);
  colliders_.Forget(slot);
  slots_[slot].reset();
}

void World::AddJoint(uint32_t id, uint32_t slot_a, std::optional<uint32_t> slot_b,
                     const JointRecord& record) {
  Body* const b = slot_b ? &BodyAt(*slot_b) : nullptr;
  Require(joints_.try_emplace(id, world_.get(), BodyAt(slot_a), b, record).second,
          "the joint's id is taken");
}

void World::RemoveJoint(uint32_t id) { Require(joints_.erase(id) == 1, "no joint has this id"); }

LoadRecord World::JointLoad(uint32_t id) const {
  const auto found = joints_.find(id);
  Require(found != joints_.end(), "no joint has this id");
  return found->second.Load();
}

void World::SetState(uint32_t slot, const StateRecord& state) {
  Body& body = BodyAt(slot);
  WakeNeighbours(body);
  body.SetState(state);
  if (!body.IsDynamic()) WakeNeighbours(body);
}

void World::SetMaterial(uint32_t slot, const MaterialRecord& material) {
  Body& body = BodyAt(slot);
  body.SetMaterial(material);
  if (!body.IsDynamic()) WakeNeighbours(body);
}

void World::Configure(const SolverRecord& solver) {
  solver_ = solver;
  TuneContacts(world_.get(), solver.tolerance);
}

void World::SetGravity(Vec3 gravity) {
  gravity_ = gravity;
  WakeAll();
}

void World::SetSurface(const SurfaceRecord& surface) {
  Require(surface.bounce <= 1 && surface.soft_erp <= 1, "bounce and ERP must be at most 1");
  Require(surface.iterations <= 1000, "there must be at most 1000 iterations");
  surface_ = surface;
  WakeAll();
}

bool World::Step(float seconds) {
  Require(seconds > 0 && seconds <= 1, "a step must be above 0 and at most 1 s");
  if (failure_) std::rethrow_exception(failure_);
  const auto lock = LockOde();
  try {
    return Advance(seconds);
  } catch (...) {
    dJointGroupEmpty(contact_joints_.get());
    failure_ = std::current_exception();
    throw;
  }
}

bool World::Advance(double seconds) {
  impacts_.clear();
  feedback_.clear();
  stepper_.Begin(slots_.size());
  if (std::any_of(slots_.begin(), slots_.end(),
                  [](auto& body) { return body && body->IsActive(); })) {
    std::optional<std::vector<Pair>> pairs = FindPairs(space_.get(), MaxPairs());
    if (!pairs) return false;
    Collide(std::move(*pairs), seconds);
  }
  std::vector<Body*> moved;
  for (const auto& body : slots_) {
    if (body && body->IsDynamic() && body->IsActive()) moved.push_back(body.get());
  }
  for (Body* body : moved) body->BeforeStep(gravity_, seconds);
  for (const auto& [id, joint] : joints_) joint.BeforeStep(seconds, stepper_);

  Solve(seconds);
  for (size_t i = 0; i < impacts_.size(); ++i) {
    const double force = Vec3(feedback_[i].f1).Dot(Vec3(impacts_[i].normal));
    impacts_[i].impulse = static_cast<float>(std::abs(force) * seconds);
  }
  dJointGroupEmpty(contact_joints_.get());

  for (Body* body : moved) body->AfterStep(seconds);
  StopTunnelling(space_.get(), moved, colliders_, manifolds_);
  return true;
}

void World::Solve(double seconds) {
  int iterations = static_cast<int>(solver_.iteration_factor * stepper_.UsualIterations());
  if (surface_.iterations >= 1) {
    iterations = static_cast<int>(surface_.iterations);
  } else if (solver_.stock == 0 && stepper_.IsSmall()) {
    if (stepper_.TryExactStep(world_.get(), slots_, seconds)) return;
    iterations = std::max(iterations, stepper_.RescueIterations());
  }
  dWorldSetQuickStepNumIterations(world_.get(), iterations);
  dRandSetSeed(seed_);
  if (!dWorldQuickStep(world_.get(), seconds)) throw std::runtime_error("ODE ran out of memory.");
  seed_ = dRandGetSeed();
}

// Pairs at rest are passed over, until something wakes one of the two.
void World::Collide(std::vector<Pair> pairs, double seconds) {
  for (bool woke = true; std::exchange(woke, false);) {
    std::vector<Pair> resting;
    for (const Pair& pair : pairs) {
      if (!Meet(pair)) continue;
      const Body &a = *pair.a->body, &b = *pair.b->body;
      if (!a.IsActive() && !b.IsActive()) {
        resting.push_back(pair);
        continue;
      }
      for (const ContactPoint& found : manifolds_.Between(*pair.a, *pair.b)) {
        for (const Body* body : {&a, &b}) {
          if (body->IsAsleep()) body->Wake(), woke = true;
        }
        const Grip grip =
            GripAt(found, *pair.a, *pair.b, colliders_, kStaticSlip * solver_.units_per_metre);
        const dContact contact = ContactAt(found, a, b, grip, surface_, gravity_ * seconds);
        const dJointID joint = dJointCreateContact(world_.get(), contact_joints_.get(), &contact);
        dJointAttach(joint, EndOf(a), EndOf(b));
        Report(a, b, found, joint);
        const bool both_move = a.IsActive() && b.IsActive();
        stepper_.Add(a.IsActive() ? a : b, both_move ? &b : nullptr, kRowsPerContact);
      }
    }
    pairs = std::move(resting);
  }
}

void World::Report(const Body& a, const Body& b, const ContactPoint& found, dJointID joint) {
  const double closing =
      std::max(0.0, (b.VelocityAt(found.point) - a.VelocityAt(found.point)).Dot(found.normal));
  const auto wants = [&](const Body& body) {
    return body.record().impact_threshold >= 0 && closing >= body.record().impact_threshold;
  };
  if (!wants(a) && !wants(b)) return;
  impacts_.push_back({static_cast<float>(a.slot()), static_cast<float>(b.slot()),
                      found.point.Floats(), (-found.normal).Floats(), static_cast<float>(closing),
                      0});
  dJointSetFeedback(joint, &feedback_.emplace_back());
}

uint32_t World::WritePoses(Span<PoseRecord> poses) const {
  Require(poses.size <= capacity_, "the array holds more poses than the world has slots");
  uint32_t awake_count = 0;
  for (size_t slot = 0; slot < std::min(poses.size, slots_.size()); ++slot) {
    if (!slots_[slot]) continue;
    const bool awake = slots_[slot]->IsDynamic() && slots_[slot]->IsActive();
    const FrameRecord frame = slots_[slot]->State().frame;
    poses.data[slot] = {frame.position, static_cast<float>(awake), frame.rotation};
    awake_count += awake;
  }
  return awake_count;
}

void World::WriteStates(Span<StateRecord> states) const {
  Require(states.size <= capacity_, "the array holds more states than the world has slots");
  for (size_t slot = 0; slot < states.size; ++slot) {
    states.data[slot] =
        slot < slots_.size() && slots_[slot] ? slots_[slot]->State() : StateRecord{};
  }
}

size_t World::WriteContactPoints(Span<ContactPointRecord> out) {
  const auto lock = LockOde();
  size_t count = 0;
  for (const Pair& pair : FindPairs(space_.get(), MaxPairs()).value_or(std::vector<Pair>())) {
    if (!Meet(pair)) continue;
    for (const ContactPoint& found : manifolds_.Between(*pair.a, *pair.b)) {
      if (count == out.size) return count;
      const Vec3 normal = pair.b->body->IsDynamic() ? -found.normal : found.normal;
      out.data[count++] = {found.point.Floats(), normal.Floats()};
    }
  }
  return count;
}

std::vector<OverlapRecord> World::FindOverlaps(uint32_t shape, const FrameRecord& frame) {
  Require(ShapeOf(shape)->inner_radius > 0,
          "only a convex shape or a compound can look for overlaps");
  BodyRecord record{};
  record.state.frame = frame;
  record.free_axes = 1;
  const auto lock = LockOde();
  const Owned<dSpaceID, dSpaceDestroy> apart(dSimpleSpaceCreate(nullptr));
  const Body probe(world_.get(), apart.get(), 0, ShapeOf(shape), record);
  std::vector<OverlapRecord> overlaps;
  for (const auto& body : slots_) {
    if (!body || !AreNear(probe, *body, 0)) continue;
    for (const Collider& collider : body->colliders()) {
      const auto meets = [&](const Collider& own) {
        return !manifolds_.Between(own, collider).empty();
      };
      if (std::any_of(probe.colliders().begin(), probe.colliders().end(), meets))
        overlaps.push_back(
            {static_cast<float>(body->slot()), static_cast<float>(collider.part->index)});
    }
  }
  return overlaps;
}

std::optional<HitRecord> World::CastRay(const RayRecord& record) {
  const uint32_t mask = Below(record.mask, kGroupSets, "mask");
  const Vec3 path(record.path);
  if (path == Vec3()) return std::nullopt;
  const auto lock = LockOde();
  const std::optional<Hit> hit =
      FirstHit(space_.get(), CreateRay(Vec3(record.origin), path).get(), mask);
  if (!hit) return std::nullopt;
  return HitRecord{static_cast<float>(hit->collider->body->slot()),
                   static_cast<float>(hit->distance / path.Length()), hit->normal.Floats()};
}

}  // namespace tumble
