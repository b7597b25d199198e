#include "body.h"

#include <algorithm>

namespace tumble {
namespace {

// In m/s and rad/s, as on Jolt.
constexpr double kMaxSpeed = 10000;
constexpr double kMaxSpin = 1000;

Vec3 Capped(Vec3 vector, double length) {
  if (!std::isfinite(vector.Length())) return {};
  return vector.Length() > length ? vector.Unit() * length : vector;
}

Vec3 Bits(uint32_t bits) { return Vec3(bits & 1, bits >> 1 & 1, bits >> 2 & 1); }

}  // namespace

const ColliderRecord* Collider::RecordIn(const Colliders& colliders) const {
  return colliders.Find(body->slot(), part->index);
}

Body::Body(dWorldID world, dSpaceID space, uint32_t slot, std::shared_ptr<const Shape> shape,
           const BodyRecord& record)
    : slot_(slot),
      shape_(std::move(shape)),
      record_(record),
      motion_(Below(record.motion, kMotionCount, "motion")),
      group_(Below(record.group, kGroupSets, "group")),
      mask_(Below(record.mask, kGroupSets, "mask")),
      id_(dBodyCreate(world)) {
  Require(!IsDynamic() || shape_->inner_radius > 0,
          "only a convex shape or a compound can be dynamic");
  Require(record.linear_damping >= 0 && record.angular_damping >= 0,
          "damping must not be negative");
  const uint32_t free_axes = Below(record.free_axes, 64, "free axes");
  Require(free_axes != 0, "a body needs at least one free axis");
  may_move_ = Bits(free_axes);
  may_turn_ = Bits(free_axes >> 3);

  dBodySetGravityMode(id(), false);  // BeforeStep adds it, scaled.
  dBodySetFiniteRotationMode(id(), true);
  dBodySetAutoDisableFlag(id(), record.can_sleep != 0);
  if (!IsDynamic()) dBodySetKinematic(id());
  AddColliders(space);
  if (IsDynamic()) AddLocks(world);
  SetMaterial(record.material);
  SetState(record.state);
}

void Body::AddColliders(dSpaceID space) {
  colliders_.reserve(shape_->parts.size());
  for (const Part& part : shape_->parts) {
    const uint64_t rank = uint64_t{slot_} << 32 | colliders_.size();
    const dGeomID geom = part.create(part);
    dGeomSetData(geom, &colliders_.emplace_back(Collider{this, &part, rank, OwnedGeom(geom)}));
    if (dGeomGetClass(geom) != dPlaneClass) dGeomSetBody(geom, id());
    if (!(part.offset.position == Vec3()) || part.offset.rotation.q[0] != 1) {
      Require(dGeomGetClass(geom) != dPlaneClass, "a plane cannot have a centre of mass");
      WithVector(dGeomSetOffsetPosition, geom, part.offset.position);
      dGeomSetOffsetQuaternion(geom, part.offset.rotation.q);
    }
    dSpaceAdd(space, geom);
  }
}

// ODE has no locks. A motor that holds a speed of 0 with any force tells the solver the same.
void Body::AddLocks(dWorldID world) {
  for (const Vec3 axis : {Vec3(1, 0, 0), Vec3(0, 1, 0), Vec3(0, 0, 1)}) {
    if (may_move_.Dot(axis) == 0) {
      const dJointID lock = locks_.emplace_back(dJointCreateLMotor(world, nullptr)).get();
      dJointAttach(lock, id(), nullptr);
      dJointSetLMotorNumAxes(lock, 1);
      dJointSetLMotorAxis(lock, 0, 0, axis.x, axis.y, axis.z);
      dJointSetLMotorParam(lock, dParamFMax, dInfinity);
    }
    if (may_turn_.Dot(axis) == 0) {
      const dJointID lock = locks_.emplace_back(dJointCreateAMotor(world, nullptr)).get();
      dJointAttach(lock, id(), nullptr);
      dJointSetAMotorNumAxes(lock, 1);
      dJointSetAMotorAxis(lock, 0, 0, axis.x, axis.y, axis.z);
      dJointSetAMotorParam(lock, dParamFMax, dInfinity);
    }
  }
}

bool Body::CanHit(const Body& other) const {
  return this != &other && (IsDynamic() || other.IsDynamic()) && (group_ & other.mask_) &&
         (other.group_ & mask_) &&
         std::find(passes_through.begin(), passes_through.end(), &other) == passes_through.end();
}

void Body::SetPose(const Pose& pose) {
  WithVector(dBodySetPosition, id(), pose.position);
  dBodySetQuaternion(id(), pose.rotation.q);
  // A plane cannot be attached to a body.
  const dGeomID geom = colliders_.front().geom.get();
  if (dGeomGetClass(geom) != dPlaneClass) return;
  const Vec3 up = pose.rotation * Vec3(0, 1, 0);
  dGeomPlaneSetParams(geom, up.x, up.y, up.z, up.Dot(pose.position));
}

Vec3 Body::VelocityAt(Vec3 point) const {
  dVector3 velocity;
  dBodyGetPointVel(id(), point.x, point.y, point.z, velocity);
  return Vec3(velocity);
}

StateRecord Body::State() const {
  const Pose now = pose();
  return {{(now * -shape_->centre).Floats(), now.rotation.Floats()},
          Vec3(dBodyGetLinearVel(id())).Floats(),
          Vec3(dBodyGetAngularVel(id())).Floats()};
}

void Body::SetState(const StateRecord& state) {
  const Pose origin{Vec3(state.frame.position), UnitQuat(state.frame.rotation)};
  before_ = {origin * shape_->centre, origin.rotation};
  SetPose(before_);
  SetVelocity(Vec3(state.velocity), Vec3(state.angular_velocity));
}

bool Body::SetAllowedVelocity(Vec3 linear, Vec3 angular) {
  const Vec3 moving = Capped(linear * may_move_, kMaxSpeed);
  const Vec3 turning = Capped(angular * may_turn_, kMaxSpin);
  WithVector(dBodySetLinearVel, id(), moving);
  WithVector(dBodySetAngularVel, id(), turning);
  return !(moving == linear && turning == angular);
}

void Body::SetVelocity(Vec3 linear, Vec3 angular) {
  if (motion_ != kStatic) SetAllowedVelocity(linear, angular);
  if (!IsDynamic()) {
    is_driven_ = motion_ == kKinematic && !(linear == Vec3() && angular == Vec3());
    // A kinematic body has to keep any speed that it is given, however low.
    dBodySetAutoDisableFlag(id(), !is_driven_);
    if (!is_driven_ && joint_count == 0) return dBodyDisable(id());
  }
  Wake();
}

void Body::SetMaterial(const MaterialRecord& material) {
  CheckMaterial(material, IsDynamic());
  record_.material = material;
  if (!IsDynamic()) return;
  dMass mass = shape_->mass;
  dMassAdjust(&mass, material.mass);
  dBodySetMass(id(), &mass);
  Wake();
}

void Body::ApplyForce(Vec3 force, std::optional<Vec3> point) {
  if (!IsDynamic()) return;
  WithVector(dBodyAddForce, id(), force);
  if (point) WithVector(dBodyAddTorque, id(), (*point - pose().position).Cross(force));
  Wake();
}

void Body::ApplyTorque(Vec3 torque) {
  if (IsDynamic() && IsActive()) WithVector(dBodyAddTorque, id(), torque);
}

void Body::SetCanSleep(bool can_sleep) {
  if (!IsDynamic()) return;
  dBodySetAutoDisableFlag(id(), can_sleep);
  if (!can_sleep) Wake();  // Its time at rest then counts from 0.
}

void Body::PutToSleep() {
  Require(IsDynamic(), "only a dynamic body can be put to sleep");
  dBodyDisable(id());
}

void Body::ApplyImpulse(Vec3 impulse, std::optional<Vec3> point) {
  if (!IsDynamic()) return;
  const Pose now = pose();
  dVector3 moment, spin;
  (now.rotation.Inverse() * (point.value_or(now.position) - now.position).Cross(impulse))
      .CopyTo(moment);
  dMatrix3 inverse_inertia = {};
  dInvertMatrix3(inverse_inertia, shape_->mass.I);
  dMultiply0_331(spin, inverse_inertia, moment);
  const double per_kg = 1.0 / record_.material.mass;
  SetVelocity(Vec3(dBodyGetLinearVel(id())) + impulse * per_kg,
              Vec3(dBodyGetAngularVel(id())) + now.rotation * Vec3(spin) * per_kg);
}

void Body::BeforeStep(Vec3 gravity, double seconds) {
  before_ = pose();
  WithVector(dBodyAddForce, id(),
             gravity * may_move_ * record_.gravity_scale * record_.material.mass);
  if (record_.linear_damping == 0 && record_.angular_damping == 0) return;
  SetAllowedVelocity(Vec3(dBodyGetLinearVel(id())) * std::exp(-record_.linear_damping * seconds),
                     Vec3(dBodyGetAngularVel(id())) * std::exp(-record_.angular_damping * seconds));
}

// The solver only comes close to the locks, and knows no speed limit: take that step again.
void Body::AfterStep(double seconds) {
  if (!SetAllowedVelocity(Vec3(dBodyGetLinearVel(id())), Vec3(dBodyGetAngularVel(id())))) return;
  SetPose({before_.position + Vec3(dBodyGetLinearVel(id())) * seconds,
           Quat::About(Vec3(dBodyGetAngularVel(id())) * seconds) * before_.rotation});
}

}  // namespace tumble
