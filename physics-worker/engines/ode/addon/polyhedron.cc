#include "polyhedron.h"

#include <algorithm>
#include <array>
#include <map>

namespace tumble {
namespace {

// In m. A point this far outside counts as inside, so that faces in one plane meet.
constexpr double kTolerance = 1e-7;

}  // namespace

double Plane::DepthOf(std::initializer_list<Vec3> points) const {
  double most = -dInfinity;
  for (const Vec3 point : points) most = std::max(most, distance - normal.Dot(point));
  return most;
}

Polyhedron::Polyhedron(const std::vector<Vec3>& triangles) {
  std::map<std::array<double, 3>, unsigned> known;
  const auto index_of = [&](Vec3 v) {
    const auto [entry, is_new] =
        known.try_emplace({v.x, v.y, v.z}, static_cast<unsigned>(known.size()));
    if (is_new) corners.insert(corners.end(), {v.x, v.y, v.z});
    return entry->second;
  };
  for (size_t i = 0; i + 2 < triangles.size(); i += 3) {
    const Vec3 a = triangles[i], b = triangles[i + 1], c = triangles[i + 2];
    const Vec3 normal = (b - a).Cross(c - a).Unit();
    const unsigned ids[] = {index_of(a), index_of(b), index_of(c)};
    for (int side = 0; side < 3; ++side) {
      if (ids[side] < ids[(side + 1) % 3]) edges.emplace_back(ids[side], ids[(side + 1) % 3]);
    }
    // A sliver has no plane worth the name.
    if (!(normal.Dot(a) > 0)) continue;
    planes.insert(planes.end(), {normal.x, normal.y, normal.z, normal.Dot(a)});
    faces.insert(faces.end(), {3, ids[0], ids[1], ids[2]});
  }
  Require(FaceCount() >= 4, "a hull needs at least four faces around its middle");
}

Polyhedron Polyhedron::Prism(int sides, Vec3 half_size) {
  const auto corner = [&](int i, double end) {
    const double angle = M_PI * (2 * (i % sides) + 1) / sides;
    return Vec3(std::cos(angle), std::sin(angle), end) * half_size;
  };
  std::vector<Vec3> triangles;
  for (int i = 0; i < sides; ++i) {
    triangles.insert(triangles.end(), {corner(i, -1), corner(i + 1, -1), corner(i + 1, 1),  //
                                       corner(i, -1), corner(i + 1, 1), corner(i, 1)});
    if (i < 2) continue;
    triangles.insert(triangles.end(), {corner(0, 1), corner(i - 1, 1), corner(i, 1),  //
                                       corner(0, -1), corner(i, -1), corner(i - 1, -1)});
  }
  return Polyhedron(triangles);
}

Plane Polyhedron::NearestFace(std::initializer_list<Vec3> points) const {
  Plane nearest = Face(0);
  for (size_t i = 1; i < FaceCount(); ++i) {
    if (Face(i).DepthOf(points) < nearest.DepthOf(points)) nearest = Face(i);
  }
  return nearest;
}

double Polyhedron::OuterRadius() const {
  double most = 0;
  for (size_t i = 0; i < CornerCount(); ++i) most = std::max(most, Corner(i).Length());
  return most;
}

double Polyhedron::Reach(Vec3 direction) const {
  double most = -dInfinity;
  for (size_t i = 0; i < CornerCount(); ++i) most = std::max(most, Corner(i).Dot(direction));
  return most;
}

bool Polyhedron::Clip(Vec3 from, Vec3 path, std::pair<double, double>& span) const {
  for (size_t i = 0; i < FaceCount(); ++i) {
    const double room = Face(i).DepthOf({from}) + kTolerance;
    const double rate = Face(i).normal.Dot(path);
    if (rate > 0) span.second = std::min(span.second, room / rate);
    if (rate < 0) span.first = std::max(span.first, room / rate);
    if (span.first > span.second || (rate == 0 && room < 0)) return false;
  }
  return true;
}

std::vector<Vec3> Polyhedron::Cut(std::vector<Vec3> polygon) const {
  std::vector<Vec3> rest;
  for (size_t i = 0; i < FaceCount() && !polygon.empty(); ++i) {
    Vec3 from = polygon.back();
    for (const Vec3 to : polygon) {
      const double before = Face(i).DepthOf({from}) + kTolerance,
                   after = Face(i).DepthOf({to}) + kTolerance;
      if ((before < 0) != (after < 0))
        rest.push_back(from + (to - from) * (before / (before - after)));
      if (after >= 0) rest.push_back(to);
      from = to;
    }
    polygon.swap(rest);
    rest.clear();
  }
  return polygon;
}

}  // namespace tumble
