#pragma once

#include <vector>

#include "body.h"
#include "manifold.h"

namespace tumble {

// Continuous collision, which ODE lacks. After a step, moves each fast one of `moved` back to where
// it ran into something, so that the next step meets it there with its velocity whole.
void StopTunnelling(dSpaceID space, const std::vector<Body*>& moved, const Colliders& colliders,
                    Manifolds& manifolds);

}  // namespace tumble
