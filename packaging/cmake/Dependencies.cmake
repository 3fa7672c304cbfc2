# Finds every dependency before it complains, so that one message names all that is missing.

# What ./dev has installed serves a plain CMake or pip build too.
if(DEFINED ENV{OPMEND_CACHE})
    set(dev_cache $ENV{OPMEND_CACHE})
elseif(DEFINED ENV{XDG_CACHE_HOME})
    set(dev_cache $ENV{XDG_CACHE_HOME}/opmend-dev)
else()
    set(dev_cache $ENV{HOME}/.cache/opmend-dev)
endif()
set(usual_prefix "$ENV{OPMEND_ONNX_PREFIX}")
if(NOT usual_prefix AND EXISTS ${dev_cache}/onnx/lib)
    set(usual_prefix ${dev_cache}/onnx)
endif()
file(GLOB runtimes ${dev_cache}/onnxruntime-*/onnxruntime/capi/libonnxruntime.so.*)
list(POP_BACK runtimes usual_runtime)
set(OPMEND_ONNX_PREFIX "${usual_prefix}" CACHE PATH "A conda prefix with libonnx and ONNX Runtime, if the system has none")
set(OPMEND_ONNXRUNTIME "${usual_runtime}" CACHE FILEPATH "A newer libonnxruntime to run models with, such as PyPI's")

# opmend_need(FOUND NAME PACKAGES) notes NAME as missing, with its packages, unless the variable FOUND is true.
function(opmend_need found name packages)
    if(NOT ${found})
        set(missing ${missing} "${name}" PARENT_SCOPE)
        set(missing_packages ${missing_packages} "${packages}" PARENT_SCOPE)
    endif()
endfunction()

find_package(Qt6 6.4 QUIET COMPONENTS Core Concurrent Gui Widgets Test OPTIONAL_COMPONENTS Svg LinguistTools)
opmend_need(Qt6Widgets_FOUND "Qt 6.4 or newer" "qt6-base-dev qt6-qpa-plugins libgl-dev")
opmend_need(Qt6Svg_FOUND "Qt SVG" qt6-svg-dev)
opmend_need(Qt6LinguistTools_FOUND "Qt's translation tools" "qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools")
find_package(yaml-cpp QUIET)
opmend_need(yaml-cpp_FOUND yaml-cpp libyaml-cpp-dev)
find_package(tl-expected QUIET)
opmend_need(tl-expected_FOUND tl::expected libexpected-dev)

find_package(PkgConfig QUIET)
opmend_need(PKG_CONFIG_FOUND pkg-config pkgconf)
if(PKG_CONFIG_FOUND)
    pkg_check_modules(Graphviz QUIET IMPORTED_TARGET libgvc libcgraph)
    pkg_check_modules(Minizip QUIET IMPORTED_TARGET minizip)
endif()
if(Graphviz_FOUND)
    pkg_get_variable(GRAPHVIZ_LIBDIR libgvc libdir)
    find_library(GRAPHVIZ_DOT_PLUGIN NAMES gvplugin_dot_layout libgvplugin_dot_layout.so.6
        HINTS ${GRAPHVIZ_LIBDIR}/graphviz)
endif()
opmend_need(GRAPHVIZ_DOT_PLUGIN Graphviz libgraphviz-dev)
opmend_need(Minizip_FOUND minizip libminizip-dev)

find_library(QSCINTILLA_LIBRARY qscintilla2_qt6)
find_path(QSCINTILLA_INCLUDE_DIR Qsci/qsciscintilla.h PATH_SUFFIXES qt6)
opmend_need(QSCINTILLA_INCLUDE_DIR "QScintilla for Qt 6" libqscintilla2-qt6-dev)

# Searched last, so that the prefix supplies nothing that the system has.
list(APPEND CMAKE_PREFIX_PATH ${OPMEND_ONNX_PREFIX})
find_package(Protobuf CONFIG QUIET)
if(Protobuf_FOUND)
    find_package(ONNX 1.22 QUIET)
endif()
find_package(onnxruntime QUIET)
find_path(ONNXRUNTIME_API_DIR onnxruntime_cxx_api.h PATH_SUFFIXES onnxruntime/core/session onnxruntime)

set(remedies "")
if(missing)
    list(JOIN missing_packages " " packages)
    string(APPEND remedies "  On Debian 12:  apt-get install ${packages}\n")
endif()
if(NOT ONNX_FOUND OR NOT onnxruntime_FOUND OR NOT ONNXRUNTIME_API_DIR)
    list(APPEND missing "libonnx 1.22 with ONNX Runtime")
    string(APPEND remedies
        "  From conda-forge:  conda create -p ${dev_cache}/onnx --override-channels -c conda-forge"
        " libonnx=1.22 'onnxruntime-cpp=1.24.2=*cpu'\n"
        "  (OPMEND_ONNX_PREFIX in the environment names another folder that has those two.)\n")
endif()
if(missing)
    list(JOIN missing ", " names)
    message(FATAL_ERROR "Opmend cannot be built without: ${names}.\n${remedies}"
        "In a checkout, ./dev build installs all of that. The wheel of ./dev package needs none of it.")
endif()

if(NOT TARGET yaml-cpp::yaml-cpp)
    add_library(yaml-cpp::yaml-cpp ALIAS yaml-cpp)
endif()
if(OPMEND_ONNXRUNTIME)
    set(OPMEND_DEFAULT_RUNTIME ${OPMEND_ONNXRUNTIME})
else()
    get_target_property(OPMEND_DEFAULT_RUNTIME onnxruntime::onnxruntime LOCATION)
endif()

# conda-forge's libraries need a newer libstdc++ than the system's.
if(OPMEND_ONNX_PREFIX)
    find_library(OPMEND_PREFIX_RUNTIME NAMES stdc++ libstdc++.so.6
        PATHS ${OPMEND_ONNX_PREFIX}/lib NO_DEFAULT_PATH REQUIRED)
endif()
