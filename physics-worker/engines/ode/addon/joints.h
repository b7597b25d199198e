#pragma once

#include "body.h"
#include "library.h"
#include "records.h"
#include "stepper.h"

namespace tumble {

// A joint from a body to another, or to the world if `b` is null. Both must outlive it.
class Joint {
 public:
  Joint(dWorldID world, Body& a, Body* b, const JointRecord& record);
  Joint(const Joint&) = delete;
  ~Joint();

  // A spring is a soft rod to ODE, and how soft depends on the length of the step.
  void BeforeStep(double seconds, Stepper& stepper) const;
  // Of a joint that is measured.
  LoadRecord Load() const;

 private:
  Body& a_;
  Body* const b_;
  const JointRecord record_;
  // Of the joint and of its motor. ODE leaves them as they are while it sleeps.
  dJointFeedback feedback_[2] = {};
  const OwnedJoint id_;
  // Null unless it has both limits and a motor.
  const OwnedJoint motor_;
};

}  // namespace tumble
