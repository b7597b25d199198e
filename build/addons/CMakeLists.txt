# Builds one engine's addon. cmake-js supplies the CMAKE_JS_ variables, the set-up ENGINE,
# ENGINES_DIR and SANITIZE.
cmake_minimum_required(VERSION 3.21)
project(tumble_addons CXX)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_BUILD_WITH_INSTALL_RPATH ON)
if(APPLE)
  set(CMAKE_INSTALL_RPATH @loader_path /usr/lib) # The second is for the system's libc++.
else()
  set(CMAKE_INSTALL_RPATH $ORIGIN)
endif()
# Only in CI on Linux: another compiler's new warning should not cost a user the native engines.
if(DEFINED ENV{CI} AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  set(CMAKE_COMPILE_WARNING_AS_ERROR ON)
endif()

if(MSVC)
  execute_process(COMMAND ${CMAKE_AR} /def:${CMAKE_JS_NODELIB_DEF} /out:${CMAKE_JS_NODELIB_TARGET}
                          ${CMAKE_STATIC_LINKER_FLAGS})
endif()

# Builds ENGINES_DIR/<name>.node from the sources that follow.
function(add_addon name)
  add_library(${name} SHARED ${ARGN} ${CMAKE_JS_SRC})
  # The generator expression stops multi-configuration generators from adding a subfolder.
  set_target_properties(
    ${name} PROPERTIES PREFIX "" SUFFIX ".node" LIBRARY_OUTPUT_DIRECTORY "$<1:${ENGINES_DIR}>"
                       RUNTIME_OUTPUT_DIRECTORY "$<1:${ENGINES_DIR}>")
  target_include_directories(${name} SYSTEM PRIVATE ${CMAKE_JS_INC})
  target_compile_definitions(${name} PRIVATE NAPI_VERSION=8 NAPI_CPP_EXCEPTIONS
                                             NODE_ADDON_API_CPP_EXCEPTIONS_ALL)
  target_link_libraries(${name} PRIVATE ${CMAKE_JS_LIB})
  if(MSVC)
    target_compile_options(${name} PRIVATE /W4 /EHsc)
  else()
    target_compile_options(${name} PRIVATE -Wall -Wextra -Wshadow)
  endif()
  if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # Node unloads a worker's addons when it ends; the engines' global state has to outlive that.
    target_link_options(${name} PRIVATE -Wl,-z,nodelete $<$<NOT:$<BOOL:${SANITIZE}>>:-s>)
  endif()
  if(SANITIZE)
    # Jolt has no run-time types for the check of virtual calls to go by.
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize=vptr)
    target_compile_options(${name} PRIVATE ${sanitizers} -fno-sanitize-recover=all -O1 -g1)
    target_compile_definitions(${name} PRIVATE _GLIBCXX_ASSERTIONS)
    target_link_options(${name} PRIVATE ${sanitizers})
  endif()
endfunction()

# Puts a shared library beside an addon, under the name that the addon looks for.
function(bundle_library addon library)
  get_target_property(type ${library} TYPE)
  if(NOT type STREQUAL "SHARED_LIBRARY")
    return()
  elseif(WIN32)
    set(name $<TARGET_FILE_NAME:${library}>)
  else()
    set(name $<TARGET_SONAME_FILE_NAME:${library}>)
  endif()
  add_custom_command(
    TARGET ${addon} POST_BUILD VERBATIM
    COMMAND ${CMAKE_COMMAND} -E copy_if_different $<TARGET_FILE:${library}> ${ENGINES_DIR}/${name})
endfunction()

set(sources ${CMAKE_CURRENT_SOURCE_DIR}/../../physics-worker/engines)
include_directories(${sources}/${ENGINE}/addon ${sources}/native/addon)
add_subdirectory(${sources}/${ENGINE}/addon ${ENGINE})
