#pragma once

#include "joint-measures.h"

#include <Jolt/Physics/Constraints/ConstraintPart/AngleConstraintPart.h>
#include <Jolt/Physics/Constraints/ConstraintPart/AxisConstraintPart.h>

namespace tumble {

// How a joint stands. Its arms are in world space, from each centre of mass to the second frame.
struct JointStance {
  JPH::Body &first, &second;
  JPH::Quat first_frame;
  // Of the second frame, in the first one's space.
  JPH::Vec3 offset;
  JPH::Quat rotation;
  JPH::Vec3 first_arm, second_arm;
};

// One equation for Jolt's solver: its part for an axis or its part for an angle, behind one face.
class JointRow {
 public:
  explicit JointRow(bool angular) : angular_(angular) {}

  bool IsAngular() const { return angular_; }
  // On the second body, in world space.
  JPH::Vec3 Impulse() const {
    return axis_ * (angular_ ? turn_.GetTotalLambda() : push_.GetTotalLambda());
  }

  // Aims for a `speed` along `direction`, less what a spring makes of `error`.
  void SetUp(const JointStance& at, JPH::Vec3 direction, float seconds, float speed, float error,
             const JPH::SpringSettings& spring, float min_impulse, float max_impulse) {
    axis_ = at.first_frame * direction;
    min_ = min_impulse;
    max_ = max_impulse;
    if (angular_) {
      turn_.CalculateConstraintPropertiesWithSettings(seconds, at.first, at.second, axis_, -speed,
                                                      error, spring);
    } else {
      push_.CalculateConstraintPropertiesWithSettings(seconds, at.first, at.first_arm, at.second,
                                                      at.second_arm, axis_, -speed, error, spring);
    }
  }

  void Deactivate() {
    turn_.Deactivate();
    push_.Deactivate();
  }

  void WarmStart(JPH::Body& first, JPH::Body& second, float ratio) {
    if (turn_.IsActive()) turn_.WarmStart(first, second, ratio);
    if (push_.IsActive()) push_.WarmStart(first, second, axis_, ratio);
  }

  bool SolveVelocity(JPH::Body& first, JPH::Body& second) {
    if (turn_.IsActive()) return turn_.SolveVelocityConstraint(first, second, axis_, min_, max_);
    return push_.IsActive() && push_.SolveVelocityConstraint(first, second, axis_, min_, max_);
  }

  // Moves the bodies to undo a share of `error`.
  bool SolvePosition(const JointStance& at, JPH::Vec3 direction, float error, float share) const {
    const JPH::Vec3 axis = at.first_frame * direction;
    if (angular_) {
      JPH::AngleConstraintPart part;
      part.CalculateConstraintProperties(at.first, at.second, axis);
      return part.IsActive() && part.SolvePositionConstraint(at.first, at.second, error, share);
    }
    JPH::AxisConstraintPart part;
    part.CalculateConstraintProperties(at.first, at.first_arm, at.second, at.second_arm, axis);
    return part.IsActive() && part.SolvePositionConstraint(at.first, at.second, axis, error, share);
  }

 private:
  bool angular_;
  JPH::Vec3 axis_ = JPH::Vec3::sZero();
  float min_ = 0, max_ = 0;
  JPH::AngleConstraintPart turn_;
  JPH::AxisConstraintPart push_;
};

}  // namespace tumble
