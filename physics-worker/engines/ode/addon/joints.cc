#include "joints.h"

#include <algorithm>

namespace tumble {
namespace {

// In N·s/m. A spring with neither stiffness nor damping would be infinitely soft.
constexpr double kMinResistance = 1e-9;

// From the body's centre of mass.
Pose FrameOn(const Body* body, const FrameRecord& frame) {
  return {Vec3(frame.position) - (body ? body->shape().centre : Vec3()), UnitQuat(frame.rotation)};
}

dJointID Attached(dJointID joint, const Body& a, const Body* b) {
  dJointAttach(joint, a.id(), b ? b->id() : nullptr);
  return joint;
}

template <typename Set>
void SetMotor(dJointID joint, Set set, const JointRecord& record) {
  set(joint, dParamVel, record.motor_speed);
  set(joint, dParamFMax, record.motor_torque);
}

// At a limit, a joint's own motor pushes with a fixed force, whatever its speed. So a joint with
// limits gets a second joint for a motor.
dJointID CreateMotor(dWorldID world, const Body& a, const Body* b, const JointRecord& record) {
  const JointType type = CheckedType(record);
  if (record.limited == 0 || record.motor_torque == 0 || (type != kHinge && type != kSlider))
    return nullptr;
  constexpr int kTurnsWithA = 1;
  const Vec3 axis = (a.pose() * FrameOn(&a, record.in_a)).rotation * Vec3(0, 0, 1);
  if (type == kHinge) {
    const dJointID motor = Attached(dJointCreateAMotor(world, nullptr), a, b);
    dJointSetAMotorNumAxes(motor, 1);
    dJointSetAMotorAxis(motor, 0, kTurnsWithA, axis.x, axis.y, axis.z);
    SetMotor(motor, dJointSetAMotorParam, record);
    return motor;
  }
  const dJointID motor = Attached(dJointCreateLMotor(world, nullptr), a, b);
  dJointSetLMotorNumAxes(motor, 1);
  dJointSetLMotorAxis(motor, 0, kTurnsWithA, axis.x, axis.y, axis.z);
  SetMotor(motor, dJointSetLMotorParam, record);
  return motor;
}

// Joins two bodies as they stand, with the joint at `frame` in world space.
dJointID CreateAt(dWorldID world, JointType type, const Body& a, const Body* b, const Pose& frame,
                  const JointRecord& record) {
  const Vec3 axis = frame.rotation * Vec3(0, 0, 1);
  const auto drive = [&](dJointID joint, auto set) {
    if (record.limited == 0) return SetMotor(joint, set, record);
    set(joint, dParamLoStop, record.min);
    set(joint, dParamHiStop, record.max);
  };
  dJointID joint;
  switch (type) {
    case kBall:
      joint = Attached(dJointCreateBall(world, nullptr), a, b);
      WithVector(dJointSetBallAnchor, joint, frame.position);
      return joint;
    case kHinge:
      joint = Attached(dJointCreateHinge(world, nullptr), a, b);
      WithVector(dJointSetHingeAnchor, joint, frame.position);
      WithVector(dJointSetHingeAxis, joint, axis);
      drive(joint, dJointSetHingeParam);
      return joint;
    case kSlider:
      joint = Attached(dJointCreateSlider(world, nullptr), a, b);
      WithVector(dJointSetSliderAxis, joint, axis);
      drive(joint, dJointSetSliderParam);
      return joint;
    case kSpring:
      joint = Attached(dJointCreateDBall(world, nullptr), a, b);
      WithVector(dJointSetDBallAnchor1, joint, frame.position);
      WithVector(dJointSetDBallAnchor2, joint, frame.position);
      dJointSetDBallDistance(joint, record.length);
      return joint;
    default:
      joint = Attached(dJointCreateFixed(world, nullptr), a, b);
      dJointSetFixed(joint);
      return joint;
  }
}

// ODE takes a joint's rest from where the bodies are, so `a` is lent to where the two frames meet.
dJointID Create(dWorldID world, Body& a, const Body* b, const JointRecord& record) {
  Require(&a != b, "a joint needs two different bodies");
  Require(a.IsDynamic() || (b && b->IsDynamic()), "a joint needs a dynamic body");
  const JointType type = CheckedType(record);
  const Pose frame = (b ? b->pose() : Pose()) * FrameOn(b, record.in_b);
  const Pose home = a.pose();
  a.SetPose(frame * FrameOn(&a, record.in_a).Inverse());
  const dJointID joint = CreateAt(world, type, a, b, frame, record);
  a.SetPose(home);
  return joint;
}

void Hold(Body& body, const Body* passed) {
  ++body.joint_count;
  if (passed) body.passes_through.push_back(passed);
  body.Wake();
}

void Release(Body& body, const Body* passed) {
  --body.joint_count;
  auto& others = body.passes_through;
  if (passed) others.erase(std::find(others.begin(), others.end(), passed));
  body.Wake();
}

}  // namespace

Joint::Joint(dWorldID world, Body& a, Body* b, const JointRecord& record)
    : a_(a),
      b_(b),
      record_(record),
      id_(Create(world, a, b, record)),
      motor_(CreateMotor(world, a, b, record)) {
  if (record.measured != 0) {
    dJointSetFeedback(id_.get(), &feedback_[0]);
    if (motor_) dJointSetFeedback(motor_.get(), &feedback_[1]);
  }
  Hold(a_, record_.collide != 0 ? nullptr : b_);
  if (b_) Hold(*b_, record_.collide != 0 ? nullptr : &a_);
}

Joint::~Joint() {
  Release(a_, record_.collide != 0 ? nullptr : b_);
  if (b_) Release(*b_, record_.collide != 0 ? nullptr : &a_);
}

LoadRecord Joint::Load() const {
  Require(record_.measured != 0, "no measured joint has this id");
  const Vec3 force = Vec3(feedback_[0].f1) + Vec3(feedback_[1].f1);
  // ODE's torque is about the centre of mass, where the step began.
  const Vec3 arm = a_.pose_before_step().rotation * FrameOn(&a_, record_.in_a).position;
  const Vec3 torque = Vec3(feedback_[0].t1) + Vec3(feedback_[1].t1) - arm.Cross(force);
  return {static_cast<float>(force.Length()), static_cast<float>(torque.Length())};
}

void Joint::BeforeStep(double seconds, Stepper& stepper) const {
  const dJointType type = dJointGetType(id_.get());
  stepper.Add(a_, b_, type == dJointTypeDBall ? 1 : type == dJointTypeBall ? 3 : 6);
  if (type != dJointTypeDBall) return;
  const double pull = seconds * record_.stiffness;
  const double resistance = std::max(pull + record_.damping, kMinResistance);
  dJointSetDBallParam(id_.get(), dParamERP, pull / resistance);
  dJointSetDBallParam(id_.get(), dParamCFM, 1 / resistance);
}

}  // namespace tumble
