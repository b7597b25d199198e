# Configures only where PACKAGE is already installed; the set-up then fetches no copy of its own.
cmake_minimum_required(VERSION 3.21)
project(find_engine NONE)
find_package(${PACKAGE} CONFIG REQUIRED)
