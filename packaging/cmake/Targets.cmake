find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Without the sloppiness, ccache gives up on whatever uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()
find_program(MOLD mold)
if(MOLD)
    add_link_options(-fuse-ld=mold)
endif()

# Designated initialisers leave the other members at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
# GCC 12 raises these two inside std::string and std::variant when it optimises.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
    # Collecting its garbage takes GCC a twentieth of the time, and frees little.
    add_compile_options(--param=ggc-min-heapsize=1048576)
endif()
# GCC 13 sets these at -O2 alone, and then rejects the precompiled headers at -O1.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13
        AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    add_compile_options(-munroll-only-small-loops -mvzeroupper)
endif()
include_directories(${PROJECT_SOURCE_DIR})
# With the compiler's macros, the moc of Qt 6.4 trips over <concepts>.
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)
# The moc needs no built library, and waiting for one would serialise the build.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

include(${CMAKE_CURRENT_LIST_DIR}/PrecompiledHeaders.cmake)

# opmend_optimise_lightly(TARGET) saves a third of its compile time.
function(opmend_optimise_lightly target)
    if(CMAKE_CXX_FLAGS_RELEASE MATCHES "-O[23]")
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
    endif()
endfunction()

# opmend_automoc(TARGET) compiles the moc's output in a unity file. Alone, as CMake would have it,
# each costs five seconds for the templates of the headers.
function(opmend_automoc target)
    set(mocs ${target}_autogen/mocs_compilation.cpp)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${mocs} PROPERTIES HEADER_FILE_ONLY ON)
    # clang-tidy would hold the moc's parameter names against our headers.
    file(CONFIGURE OUTPUT ${target}_mocs.cpp
        CONTENT "#ifndef __clang_analyzer__\n#include \"${mocs}\"\n#endif\n")
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${target}_mocs.cpp)
endfunction()

# opmend_library(NAME [HOT] [MOC | WIDGETS] [PUBLIC libs...] [PRIVATE libs...]) builds the sources
# under the folder NAME. HOT is for those that loop over every node or element of a model.
# `./dev lint` reads these calls to learn which folder may include which.
function(opmend_library name)
    cmake_parse_arguments(arg "HOT;MOC;WIDGETS" "" "PUBLIC;PRIVATE" ${ARGN})
    set(target opmend_${name})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
    add_library(${target} STATIC ${sources})
    target_link_libraries(${target} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    if(NOT arg_HOT)
        opmend_optimise_lightly(${target})
    endif()
    if(arg_MOC OR arg_WIDGETS)
        opmend_automoc(${target})
    endif()
    if(arg_WIDGETS)
        target_link_libraries(${target} PUBLIC Qt6::Widgets)
        target_precompile_headers(${target} REUSE_FROM opmend_widget_headers)
    else()
        target_precompile_headers(${target} REUSE_FROM opmend_core_headers)
    endif()
endfunction()
