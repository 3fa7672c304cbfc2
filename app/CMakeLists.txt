opmend_library(cli PUBLIC opmend_drawing)
opmend_library(window WIDGETS PUBLIC opmend_dialogs opmend_editors opmend_layerviews opmend_tensors)

# It loads ONNX Runtime when it starts, so it needs only the headers.
file(GLOB worker_sources CONFIGURE_DEPENDS worker/*.cpp)
add_executable(opmend-runtime ${worker_sources})
target_include_directories(opmend-runtime SYSTEM PRIVATE ${ONNXRUNTIME_API_DIR})
target_compile_definitions(opmend-runtime PRIVATE ORT_API_MANUAL_INIT)
target_link_libraries(opmend-runtime PRIVATE opmend_model ${OPMEND_PREFIX_RUNTIME})
target_precompile_headers(opmend-runtime REUSE_FROM opmend_core_headers)
# The default runtime lies where an installation has it.
cmake_path(GET OPMEND_DEFAULT_RUNTIME FILENAME runtime_name)
file(REMOVE_RECURSE ${PROJECT_BINARY_DIR}/lib/opmend)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/lib/opmend)
file(CREATE_LINK ${OPMEND_DEFAULT_RUNTIME} ${PROJECT_BINARY_DIR}/lib/opmend/${runtime_name} SYMBOLIC)

add_executable(opmend main.cpp launch.cpp startup.cpp)
target_compile_definitions(opmend PRIVATE OPMEND_VERSION="${PROJECT_VERSION}"
    $<$<BOOL:${OPMEND_CARRIES_QT}>:OPMEND_CARRIES_QT>)
target_link_libraries(opmend PRIVATE opmend_cli opmend_window)
target_precompile_headers(opmend REUSE_FROM opmend_widget_headers)
opmend_optimise_lightly(opmend)
opmend_bundle(opmend)
opmend_translate(opmend)
add_dependencies(opmend opmend-runtime)
