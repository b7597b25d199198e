#include "stepper.h"

#include <algorithm>
#include <cmath>

namespace tumble {
namespace {

// The islands together may cost as much as one of so many rows: a tower of twenty cubes has 240.
constexpr double kMaxExactRows = 256;

// All of a body that a step changes.
struct Snapshot {
  explicit Snapshot(Body& of)
      : body(&of),
        pose(of.pose()),
        velocity(dBodyGetLinearVel(of.id())),
        spin(dBodyGetAngularVel(of.id())),
        force(dBodyGetForce(of.id())),
        torque(dBodyGetTorque(of.id())) {}

  void Restore() const {
    body->SetPose(pose);
    WithVector(dBodySetLinearVel, body->id(), velocity);
    WithVector(dBodySetAngularVel, body->id(), spin);
    WithVector(dBodySetForce, body->id(), force);
    WithVector(dBodySetTorque, body->id(), torque);
  }

  Body* body;
  Pose pose;
  Vec3 velocity, spin, force, torque;
};

bool IsFinite(const Snapshot& before) {
  return std::isfinite(before.body->VelocityAt(before.pose.position).Length());
}

}  // namespace

void Stepper::Begin(size_t slots) {
  joint_count_ = 0;
  members_.clear();
  for (uint32_t slot = 0; slot < slots; ++slot) members_.push_back({slot, 0, false});
}

uint32_t Stepper::RootOf(uint32_t slot) {
  while (members_[slot].parent != slot) {
    slot = members_[slot].parent = members_[members_[slot].parent].parent;
  }
  return slot;
}

void Stepper::Add(const Body& a, const Body* b, uint32_t rows) {
  ++joint_count_;
  const uint32_t root = RootOf(a.slot());
  Member& island = members_[root];
  island.rows += rows;
  island.is_awake |= a.IsActive() || (b && b->IsActive());
  if (!b || RootOf(b->slot()) == root) return;
  Member& other = members_[RootOf(b->slot())];
  island.rows += other.rows;
  island.is_awake |= other.is_awake;
  other = {root, 0, false};
}

int Stepper::UsualIterations() const {
  return static_cast<int>(std::clamp<size_t>(10000 / (joint_count_ + 1), 20, 50));
}

int Stepper::RescueIterations() const {
  return static_cast<int>(std::clamp<size_t>(40000 / (joint_count_ + 1), 50, 2000));
}

bool Stepper::IsSmall() const {
  const auto cubed = [](double rows) { return rows * rows * rows; };
  double cost = 0;
  for (const Member& island : members_) {
    if (island.is_awake) cost += cubed(static_cast<double>(island.rows));
  }
  return cost <= cubed(kMaxExactRows);
}

bool Stepper::TryExactStep(dWorldID world, const std::vector<std::unique_ptr<Body>>& bodies,
                           double seconds) {
  std::vector<Snapshot> snapshots;
  for (const auto& body : bodies) {
    // ODE wakes a sleeper through its joints.
    if (body && (body->IsActive() || body->joint_count > 0)) snapshots.emplace_back(*body);
  }
  const uint64_t warnings = WarningCount();
  if (dWorldStep(world, seconds) && WarningCount() == warnings &&
      std::all_of(snapshots.begin(), snapshots.end(), IsFinite))
    return true;
  for (const Snapshot& snapshot : snapshots) snapshot.Restore();
  return false;
}

}  // namespace tumble
