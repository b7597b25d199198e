#include "joints.h"

#include <Jolt/Physics/Constraints/DistanceConstraint.h>
#include <Jolt/Physics/Constraints/FixedConstraint.h>
#include <Jolt/Physics/Constraints/HingeConstraint.h>
#include <Jolt/Physics/Constraints/PointConstraint.h>
#include <Jolt/Physics/Constraints/SliderConstraint.h>

#include <algorithm>

namespace tumble {
namespace {

// In N/m. Jolt takes a spring with no stiffness for a rod.
constexpr float kMinStiffness = 1e-9f;

// A joint's frame as Jolt wants it: relative to the centre of mass. Its axis is z.
struct Frame {
  Frame(const FrameRecord& record, const JPH::Body& body)
      : origin(JPH::Vec3(record.position) - body.GetShape()->GetCenterOfMass()),
        x(UnitQuat(record.rotation).RotateAxisX()),
        y(UnitQuat(record.rotation).RotateAxisY()),
        z(UnitQuat(record.rotation).RotateAxisZ()) {}

  JPH::Vec3 origin, x, y, z;
};

template <typename Settings>
Settings Between(const Frame& first, const Frame& second) {
  Settings settings;
  settings.mSpace = JPH::EConstraintSpace::LocalToBodyCOM;
  settings.mPoint1 = first.origin;
  settings.mPoint2 = second.origin;
  return settings;
}

// Jolt measures its second body against its first, and Tumble a against b: hence the order.
JPH::TwoBodyConstraint* Create(JPH::Body& a, JPH::Body& b, const JointRecord& record) {
  const Frame first(record.in_b, b);
  const Frame second(record.in_a, a);
  switch (CheckedType(record)) {
    case kBall:
      return Between<JPH::PointConstraintSettings>(first, second).Create(b, a);
    case kHinge: {
      auto settings = Between<JPH::HingeConstraintSettings>(first, second);
      settings.mHingeAxis1 = first.z;
      settings.mHingeAxis2 = second.z;
      settings.mNormalAxis1 = first.x;
      settings.mNormalAxis2 = second.x;
      if (record.limited != 0) {
        settings.mLimitsMin = std::max(record.min, -JPH::JPH_PI);
        settings.mLimitsMax = std::min(record.max, JPH::JPH_PI);
      }
      settings.mMotorSettings.SetTorqueLimit(record.motor_torque);
      auto* hinge = static_cast<JPH::HingeConstraint*>(settings.Create(b, a));
      if (record.motor_torque > 0) hinge->SetMotorState(JPH::EMotorState::Velocity);
      hinge->SetTargetAngularVelocity(record.motor_speed);
      return hinge;
    }
    case kSlider: {
      auto settings = Between<JPH::SliderConstraintSettings>(first, second);
      settings.mSliderAxis1 = first.z;
      settings.mSliderAxis2 = second.z;
      settings.mNormalAxis1 = first.x;
      settings.mNormalAxis2 = second.x;
      if (record.limited != 0) {
        settings.mLimitsMin = record.min;
        settings.mLimitsMax = record.max;
      }
      settings.mMotorSettings.SetForceLimit(record.motor_torque);
      auto* slider = static_cast<JPH::SliderConstraint*>(settings.Create(b, a));
      if (record.motor_torque > 0) slider->SetMotorState(JPH::EMotorState::Velocity);
      slider->SetTargetVelocity(record.motor_speed);
      return slider;
    }
    case kSpring: {
      auto settings = Between<JPH::DistanceConstraintSettings>(first, second);
      settings.mMinDistance = settings.mMaxDistance = record.length;
      settings.mLimitsSpringSettings =
          JPH::SpringSettings(JPH::ESpringMode::StiffnessAndDamping,
                              std::max(record.stiffness, kMinStiffness), record.damping);
      return settings.Create(b, a);
    }
    default: {
      auto settings = Between<JPH::FixedConstraintSettings>(first, second);
      settings.mAxisX1 = first.x;
      settings.mAxisX2 = second.x;
      settings.mAxisY1 = first.y;
      settings.mAxisY2 = second.y;
      return settings.Create(b, a);
    }
  }
}

JPH::TwoBodyConstraint* Create(JPH::Body& a, JPH::Body& b, const JointRecord& record,
                               const GeneralTerms& terms) {
  return terms.general.is_measured_in_a != 0
             ? new GeneralJoint(a, record.in_a, b, record.in_b, terms)
             : new GeneralJoint(b, record.in_b, a, record.in_a, terms);
}

// The sizes of the last step's impulses.
LoadRecord ImpulseOf(const JPH::TwoBodyConstraint& joint) {
  switch (joint.GetSubType()) {
    case JPH::EConstraintSubType::Point:
      return {static_cast<const JPH::PointConstraint&>(joint).GetTotalLambdaPosition().Length(), 0};
    case JPH::EConstraintSubType::Distance:
      return {std::abs(static_cast<const JPH::DistanceConstraint&>(joint).GetTotalLambdaPosition()),
              0};
    case JPH::EConstraintSubType::Fixed: {
      const auto& weld = static_cast<const JPH::FixedConstraint&>(joint);
      return {weld.GetTotalLambdaPosition().Length(), weld.GetTotalLambdaRotation().Length()};
    }
    case JPH::EConstraintSubType::Hinge: {
      const auto& hinge = static_cast<const JPH::HingeConstraint&>(joint);
      const float along = hinge.GetTotalLambdaRotationLimits() + hinge.GetTotalLambdaMotor();
      return {hinge.GetTotalLambdaPosition().Length(),
              std::hypot(hinge.GetTotalLambdaRotation().Length(), along)};
    }
    case JPH::EConstraintSubType::Slider: {
      const auto& slider = static_cast<const JPH::SliderConstraint&>(joint);
      const float along = slider.GetTotalLambdaPositionLimits() + slider.GetTotalLambdaMotor();
      return {std::hypot(slider.GetTotalLambdaPosition().Length(), along),
              slider.GetTotalLambdaRotation().Length()};
    }
    default:
      return static_cast<const GeneralJoint&>(joint).Impulse();
  }
}

uint32_t KeyOf(const JPH::Body& body) { return body.GetID().GetIndexAndSequenceNumber(); }

}  // namespace

void Joints::Add(uint32_t id, JPH::Body& a, JPH::Body& b, const JointRecord& record,
                 const GeneralTerms* terms) {
  Require(joints_.count(id) == 0, "the joint's id is taken");
  Require(&a != &b, "a joint needs two different bodies");
  JPH::TwoBodyConstraint* constraint = terms ? Create(a, b, record, *terms) : Create(a, b, record);
  constraint->SetNumPositionStepsOverride(JPH::PhysicsSettings().mNumPositionSteps);
  const bool collide = record.collide != 0;
  joints_[id] = {constraint, collide};
  if (record.measured != 0) gauges_[id] = {};
  system_.AddConstraint(constraint);
  system_.GetBodyInterfaceNoLock().ActivateConstraint(constraint);

  ends_.insert({{KeyOf(a), KeyOf(b)}, {KeyOf(b), KeyOf(a)}});
  if (collide) return;
  not_colliding_.insert({{KeyOf(a), KeyOf(b)}, {KeyOf(b), KeyOf(a)}});
  if (&b == &JPH::Body::sFixedToWorld) return;
  for (JPH::Body* body : {&a, &b}) {
    body->SetCollisionGroup(JPH::CollisionGroup(this, 0, KeyOf(*body)));
  }
}

void Joints::Remove(uint32_t id) {
  const auto found = joints_.find(id);
  Require(found != joints_.end(), "no joint has this id");
  JPH::TwoBodyConstraint* constraint = found->second.constraint;
  const uint32_t first = KeyOf(*constraint->GetBody1());
  const uint32_t second = KeyOf(*constraint->GetBody2());
  for (const auto& pair : {std::pair(first, second), std::pair(second, first)}) {
    ends_.erase(ends_.find(pair));
    if (!found->second.collide) not_colliding_.erase(not_colliding_.find(pair));
  }
  system_.GetBodyInterfaceNoLock().ActivateConstraint(constraint);
  system_.RemoveConstraint(constraint);
  joints_.erase(found);
  gauges_.erase(id);
}

LoadRecord Joints::LoadOn(uint32_t id) const {
  const auto found = gauges_.find(id);
  Require(found != gauges_.end(), "no measured joint has this id");
  return found->second.load;
}

// A sleeping joint keeps its impulses, but they are those of a step that may have been of another
// length.
void Joints::AfterStep(float seconds) {
  for (auto& [id, gauge] : gauges_) {
    const JPH::TwoBodyConstraint& joint = *joints_.at(id).constraint;
    if (!std::exchange(gauge.was_awake, joint.IsActive()) && !joint.IsActive()) continue;
    const LoadRecord impulse = ImpulseOf(joint);
    gauge.load = {impulse.force / seconds, impulse.torque / seconds};
  }
}

bool Joints::Holds(const JPH::Body& body) const {
  const auto next = ends_.lower_bound({KeyOf(body), 0});
  return next != ends_.end() && next->first == KeyOf(body);
}

bool Joints::CanCollide(const JPH::CollisionGroup& a, const JPH::CollisionGroup& b) const {
  const bool both_joined = a.GetGroupFilter() == b.GetGroupFilter();
  return !both_joined || not_colliding_.count({a.GetSubGroupID(), b.GetSubGroupID()}) == 0;
}

}  // namespace tumble
