#pragma once

#include <vector>

#include "body.h"
#include "contact-point.h"

namespace tumble {

// Asks ODE where two colliders touch, and makes of its answer a few points that a body can rest on.
class Manifolds {
 public:
  Manifolds();

  // The deepest comes first. Valid until the next call.
  const std::vector<ContactPoint>& Between(const Collider& a, const Collider& b);

 private:
  void AskOde(const Collider& a, const Collider& b);
  void AddOverlapCorners(const Collider& a, const Collider& b);
  void KeepWidest(size_t most);

  std::vector<dContactGeom> found_;
  std::vector<ContactPoint> contact_points_;
};

}  // namespace tumble
