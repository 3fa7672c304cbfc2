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
endif()
include_directories(${PROJECT_SOURCE_DIR})
# With the compiler's macros, the moc of Qt 6.4 trips over <concepts>.
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)
# The moc needs no built library, and waiting for one would serialise the build.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

include(${CMAKE_CURRENT_LIST_DIR}/PrecompiledHeaders.cmake)

# opmend_library(NAME [MOC | WIDGETS] [PUBLIC libs...] [PRIVATE libs...]) builds the sources under
# the folder NAME. `./dev lint` reads these calls to learn which folder may include which.
function(opmend_library name)
    cmake_parse_arguments(arg "MOC;WIDGETS" "" "PUBLIC;PRIVATE" ${ARGN})
    set(target opmend_${name})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
    add_library(${target} STATIC ${sources})
    target_link_libraries(${target} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    if(arg_MOC OR arg_WIDGETS)
        set_target_properties(${target} PROPERTIES AUTOMOC ON)
    endif()
    if(arg_WIDGETS)
        target_link_libraries(${target} PUBLIC Qt6::Widgets)
        target_precompile_headers(${target} REUSE_FROM opmend_widget_headers)
    else()
        target_precompile_headers(${target} REUSE_FROM opmend_core_headers)
    endif()
endfunction()
