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
  const auto found = shapes_.find(shape);
  Require(found != shapes_.end(), "no shape has this id");
  slots_[slot] = std::make_unique<Body>(world_.get(), space_.get(), slot, found->second, record);
  dBodySetGyroscopicMode(slots_[slot]->id(), solver_.stock == 0);
}

void World::RemoveBody(uint32_t slot) {
  const Body& body = BodyAt(slot);
  Require(body.joint_count == 0, "the body still has joints");
  WakeNeighbours(body);
  slots_[slot].reset();
}

void World::AddJoint(uint32_t id, uint32_t slot_a, std::optional<uint32_t> slot_b,
                     const JointRecord& record) {
  Body* const b = slot_b ? &BodyAt(*slot_b) : nullptr;
  Require(joints_.try_emplace(id, world_.get(), BodyAt(slot_a), b, record).second,
          "the joint's id is taken");
}

void World::RemoveJoint(uint32_t id) { Require(joints_.erase(id) == 1, "no joint has this id"); }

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
  dJointGroupEmpty(contact_joints_.get());

  for (Body* body : moved) body->AfterStep(seconds);
  StopTunnelling(space_.get(), moved, manifolds_);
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
      const Body &a = *pair.a->body, &b = *pair.b->body;
      if (!a.IsActive() && !b.IsActive()) {
        resting.push_back(pair);
        continue;
      }
      for (const ContactPoint& found : manifolds_.Between(*pair.a, *pair.b)) {
        for (const Body* body : {&a, &b}) {
          if (body->IsAsleep()) body->Wake(), woke = true;
        }
        const dContact contact = ContactAt(found, a, b, surface_, gravity_ * seconds);
        dJointAttach(dJointCreateContact(world_.get(), contact_joints_.get(), &contact), EndOf(a),
                     EndOf(b));
        Report(a, b, found);
        const bool both_move = a.IsActive() && b.IsActive();
        stepper_.Add(a.IsActive() ? a : b, both_move ? &b : nullptr, kRowsPerContact);
      }
    }
    pairs = std::move(resting);
  }
}

void World::Report(const Body& a, const Body& b, const ContactPoint& found) {
  const double closing =
      std::max(0.0, (b.VelocityAt(found.point) - a.VelocityAt(found.point)).Dot(found.normal));
  const auto wants = [&](const Body& body) {
    return body.record().impact_threshold >= 0 && closing >= body.record().impact_threshold;
  };
  if (!wants(a) && !wants(b)) return;
  impacts_.push_back({static_cast<float>(a.slot()), static_cast<float>(b.slot()),
                      found.point.Floats(), (-found.normal).Floats(), static_cast<float>(closing)});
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
    for (const ContactPoint& found : manifolds_.Between(*pair.a, *pair.b)) {
      if (count == out.size) return count;
      const Vec3 normal = pair.b->body->IsDynamic() ? -found.normal : found.normal;
      out.data[count++] = {found.point.Floats(), normal.Floats()};
    }
  }
  return count;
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
