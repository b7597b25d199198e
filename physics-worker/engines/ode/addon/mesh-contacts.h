#pragma once

#include <vector>

#include "body.h"
#include "contact-point.h"

namespace tumble {

// Where a solid touches a mesh, leaving out the seams between triangles. `room` is for ODE's use.
std::vector<ContactPoint> ContactsOnMesh(const Collider& solid, dGeomID mesh,
                                         std::vector<dContactGeom>& room);

}  // namespace tumble
