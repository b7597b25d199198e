#pragma once

#include <array>
#include <memory>
#include <vector>

#include "library.h"
#include "records.h"

namespace tumble {

// Triangles in ODE's form, solid from both sides. It never changes, so worlds can share it.
class Mesh {
 public:
  Mesh(Span<const Float3> positions, Span<const uint32_t> indices);

  dGeomID CreateGeom() const;
  size_t Bytes() const;

 private:
  std::vector<Float3> positions_;
  std::vector<dTriIndex> indices_;
  Owned<dTriMeshDataID, dGeomTriMeshDataDestroy> data_;
};

using MeshRef = std::shared_ptr<const Mesh>;

struct Triangle {
  // In world space.
  static Triangle Of(dGeomID mesh, int index);

  Vec3 Normal() const { return (corners[1] - corners[0]).Cross(corners[2] - corners[0]).Unit(); }
  bool Faces(Vec3 point) const { return Normal().Dot(point - corners[0]) > 0; }

  std::array<Vec3, 3> corners;
};

// Those that reach into a sphere, and face its centre.
std::vector<Triangle> TrianglesNear(dGeomID mesh, Vec3 centre, double radius);

}  // namespace tumble
