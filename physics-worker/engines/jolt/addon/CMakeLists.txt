add_addon(cpu-probe cpu-probe.cc)

find_package(Jolt CONFIG REQUIRED)
add_addon(jolt binding.cc body-settings.cc impact-recorder.cc exact-damping.cc
          huge-pages.cc job-pool.cc joints.cc shapes.cc contact-point-recorder.cc
          contact-rules.cc general-joint.cc joint-measures.cc queries.cc tuning.cc world.cc)
target_link_libraries(jolt PRIVATE Jolt::Jolt)
if(NOT MSVC)
  # As Jolt itself is built. Fused multiply-adds would make results differ between machines.
  target_compile_options(jolt PRIVATE -fno-rtti -ffp-contract=off)
endif()

# Jolt's headers must be read as for the configuration that its library was built in. CMake would
# add the debug renderer and the profiler for Release, and under MSVC floating-point exceptions.
# Each is part of Jolt's version ID.
get_target_property(configurations Jolt::Jolt IMPORTED_CONFIGURATIONS)
if("DISTRIBUTION" IN_LIST configurations)
  get_target_property(definitions Jolt::Jolt INTERFACE_COMPILE_DEFINITIONS)
  list(FILTER definitions EXCLUDE REGEX
       "JPH_DEBUG_RENDERER|JPH_PROFILE_ENABLED|JPH_FLOATING_POINT_EXCEPTIONS_ENABLED")
  set_target_properties(Jolt::Jolt PROPERTIES INTERFACE_COMPILE_DEFINITIONS "${definitions}"
                                              MAP_IMPORTED_CONFIG_RELEASE Distribution)
endif()

bundle_library(jolt Jolt::Jolt)
