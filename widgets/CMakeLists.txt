# Subcommands draw too, so drawing needs no widget.
opmend_library(drawing PUBLIC opmend_session opmend_view Qt6::Gui PRIVATE Qt6::Svg PkgConfig::Minizip)
target_compile_definitions(opmend_drawing PRIVATE OPMEND_ONNX_VERSION="${ONNX_VERSION}")
opmend_library(canvas WIDGETS PUBLIC opmend_drawing)
opmend_library(panels WIDGETS PUBLIC opmend_canvas)
opmend_library(dialogs WIDGETS PUBLIC opmend_panels)
opmend_library(tensors WIDGETS PUBLIC opmend_panels)
opmend_library(editors WIDGETS PUBLIC opmend_panels ${QSCINTILLA_LIBRARY})
target_include_directories(opmend_editors SYSTEM PUBLIC ${QSCINTILLA_INCLUDE_DIR})
