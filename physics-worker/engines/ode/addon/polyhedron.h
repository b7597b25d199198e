#pragma once

#include <initializer_list>
#include <utility>
#include <vector>

#include "records.h"

namespace tumble {

struct Plane {
  // Of the deepest of some points behind it.
  double DepthOf(std::initializer_list<Vec3> points) const;

  Vec3 normal;
  double distance;
};

// A convex solid about its origin. The first three arrays are as dCreateConvex wants them.
struct Polyhedron {
  // `triangles` has three corners for each, anticlockwise as seen from outside.
  explicit Polyhedron(const std::vector<Vec3>& triangles);

  // Along z, with `sides` corners on an ellipse at each end, none of them on x or y.
  static Polyhedron Prism(int sides, Vec3 half_size);

  size_t CornerCount() const { return corners.size() / 3; }
  size_t FaceCount() const { return planes.size() / 4; }
  Vec3 Corner(size_t index) const { return Vec3(&corners[3 * index]); }
  Plane Face(size_t index) const { return {Vec3(&planes[4 * index]), planes[4 * index + 3]}; }
  // The face that some points are least far behind.
  Plane NearestFace(std::initializer_list<Vec3> points) const;
  // Of the spheres about the origin that just fit inside and around it.
  double InnerRadius() const { return NearestFace({Vec3()}).distance; }
  double OuterRadius() const;
  // How far it reaches along a unit vector.
  double Reach(Vec3 direction) const;
  // Narrows `span` to the t for which `from + t * path` is inside. False if none is.
  bool Clip(Vec3 from, Vec3 path, std::pair<double, double>& span) const;
  // What is inside it of a convex polygon.
  std::vector<Vec3> Cut(std::vector<Vec3> polygon) const;

  std::vector<dReal> corners;   // x, y, z
  std::vector<dReal> planes;    // normal, distance
  std::vector<unsigned> faces;  // 3, then the indices of a triangle's corners
  std::vector<std::pair<unsigned, unsigned>> edges;
};

}  // namespace tumble
