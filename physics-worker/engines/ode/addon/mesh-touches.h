#pragma once

#include <vector>

#include "body.h"
#include "touch.h"

namespace tumble {

// Where a solid touches a mesh, leaving out the seams between triangles. `room` is for ODE's use.
std::vector<Touch> TouchesOnMesh(const Collider& solid, dGeomID mesh,
                                 std::vector<dContactGeom>& room);

}  // namespace tumble
