#include "mesh.h"

namespace tumble {
namespace {

// Of a triangle and its twin, only the one that faces a geom's middle may push it.
int FacesGeom(dGeomID mesh, dGeomID geom, int index) {
  return dGeomGetClass(geom) == dRayClass ||
         Triangle::Of(mesh, index).Faces(Vec3(dGeomGetPosition(geom)));
}

int NoteTriangle(dGeomID mesh, dGeomID probe, int index) {
  if (FacesGeom(mesh, probe, index)) {
    static_cast<std::vector<Triangle>*>(dGeomGetData(probe))->push_back(Triangle::Of(mesh, index));
  }
  return false;
}

}  // namespace

Mesh::Mesh(Span<const Float3> positions, Span<const uint32_t> indices)
    : positions_(positions.data, positions.data + positions.size), data_(dGeomTriMeshDataCreate()) {
  Require(indices.size > 0 && indices.size % 3 == 0,
          "a mesh needs three indices for each triangle");
  // ODE's triangles are one-sided, so each gets a reversed twin.
  indices_.reserve(2 * indices.size);
  for (size_t i = 0; i < indices.size; i += 3) {
    for (const size_t corner : {0, 1, 2, 0, 2, 1}) {
      indices_.push_back(Below(indices.data[i + corner], positions.size, "a vertex index"));
    }
  }
  dGeomTriMeshDataBuildSingle(data_.get(), positions_.data(), sizeof(Float3),
                              static_cast<int>(positions_.size()), indices_.data(),
                              static_cast<int>(indices_.size()), 3 * sizeof(dTriIndex));
}

dGeomID Mesh::CreateGeom() const {
  const dGeomID geom = dCreateTriMesh(nullptr, data_.get(), nullptr, nullptr, nullptr);
  dGeomTriMeshSetCallback(geom, FacesGeom);
  return geom;
}

size_t Mesh::Bytes() const {
  constexpr size_t kTreeBytesPerTriangle = 40;
  return positions_.size() * sizeof(Float3) +
         indices_.size() / 3 * (3 * sizeof(dTriIndex) + kTreeBytesPerTriangle);
}

Triangle Triangle::Of(dGeomID mesh, int index) {
  dVector3 a, b, c;
  dGeomTriMeshGetTriangle(mesh, index, &a, &b, &c);
  return {{Vec3(a), Vec3(b), Vec3(c)}};
}

// ODE has no such query, but asks a mesh's callback about each triangle that it would test.
std::vector<Triangle> TrianglesNear(dGeomID mesh, Vec3 centre, double radius) {
  std::vector<Triangle> near;
  const OwnedGeom probe(dCreateSphere(nullptr, radius));
  WithVector(dGeomSetPosition, probe.get(), centre);
  dGeomSetData(probe.get(), &near);
  dGeomTriMeshSetCallback(mesh, NoteTriangle);
  dContactGeom unused;
  dCollide(mesh, probe.get(), 1, &unused, sizeof unused);
  dGeomTriMeshSetCallback(mesh, FacesGeom);
  return near;
}

}  // namespace tumble
