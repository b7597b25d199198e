# Configures only where Jolt is already installed; the set-up then fetches no copy of its own.
cmake_minimum_required(VERSION 3.21)
project(find_jolt NONE)
find_package(Jolt CONFIG REQUIRED)
