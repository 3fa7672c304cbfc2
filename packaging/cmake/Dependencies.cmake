set(OPMEND_ONNX_PREFIX "" CACHE PATH "A conda prefix with libonnx and ONNX Runtime, if the system has none")
set(OPMEND_ONNXRUNTIME "" CACHE FILEPATH "A newer libonnxruntime to run models with, such as PyPI's")

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Gui Widgets Svg Test LinguistTools)
find_package(yaml-cpp REQUIRED)
find_package(tl-expected REQUIRED)
if(NOT TARGET yaml-cpp::yaml-cpp)
    add_library(yaml-cpp::yaml-cpp ALIAS yaml-cpp)
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(Graphviz REQUIRED IMPORTED_TARGET libgvc libcgraph)
pkg_check_modules(Minizip REQUIRED IMPORTED_TARGET minizip)
pkg_get_variable(GRAPHVIZ_LIBDIR libgvc libdir)
find_library(GRAPHVIZ_DOT_PLUGIN NAMES gvplugin_dot_layout libgvplugin_dot_layout.so.6
    HINTS ${GRAPHVIZ_LIBDIR}/graphviz REQUIRED)

find_library(QSCINTILLA_LIBRARY qscintilla2_qt6 REQUIRED)
find_path(QSCINTILLA_INCLUDE_DIR Qsci/qsciscintilla.h PATH_SUFFIXES qt6 REQUIRED)

# Searched last, so that the prefix supplies nothing that the system has.
list(APPEND CMAKE_PREFIX_PATH ${OPMEND_ONNX_PREFIX})
find_package(Protobuf CONFIG REQUIRED)
find_package(ONNX REQUIRED)
find_package(onnxruntime REQUIRED)
find_path(ONNXRUNTIME_API_DIR onnxruntime_cxx_api.h
    PATH_SUFFIXES onnxruntime/core/session onnxruntime REQUIRED)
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
