#include "exact-damping.h"

#include <cmath>

namespace tumble {

void ExactDamping::Add(JPH::Body& body) {
  const JPH::MotionProperties& motion = *body.GetMotionProperties();
  if (motion.GetLinearDamping() == 0 && motion.GetAngularDamping() == 0) return;
  rates_[&body] = {motion.GetLinearDamping(), motion.GetAngularDamping()};
  seconds_ = 0;
}

void ExactDamping::BeginStep(float seconds) {
  if (seconds == seconds_) return;
  seconds_ = seconds;
  // In doubles, so that the last bits of one C library's exp do not reach the simulation.
  const auto damping = [seconds](double rate) {
    return static_cast<float>(-std::expm1(-rate * seconds) / seconds);
  };
  for (const auto& [body, rates] : rates_) {
    body->GetMotionProperties()->SetLinearDamping(damping(rates.linear));
    body->GetMotionProperties()->SetAngularDamping(damping(rates.angular));
  }
}

}  // namespace tumble
