find_package(ODE CONFIG REQUIRED)
if(NOT ODE_DOUBLE_PRECISION OR NOT ODE_WITH_OPCODE OR NOT ODE_WITH_LIBCCD)
  message(FATAL_ERROR "ODE must be built in double precision, with OPCODE and libccd.")
endif()

add_addon(ode binding.cc body.cc broad-phase.cc joints.cc library.cc manifold.cc mesh.cc
          mesh-contacts.cc polyhedron.cc rays.cc shapes.cc stepper.cc surface.cc tunnel-guard.cc
          world.cc)
target_link_libraries(ode PRIVATE ODE::ODE)
if(MSVC)
  # ODE's errors are thrown through its C functions.
  target_compile_options(ode PRIVATE /EHc-)
else()
  # Fused multiply-adds would make results differ between machines.
  target_compile_options(ode PRIVATE -ffp-contract=off)
endif()

bundle_library(ode ODE::ODE)
if(TARGET ccd)
  bundle_library(ode ccd)
endif()
