# Parsing these takes several seconds in every file, so it is done once.
set(OPMEND_CORE_HEADERS
    <algorithm> <cmath> <filesystem> <functional> <map> <memory> <numeric> <optional> <random>
    <ranges> <set> <span> <string> <unordered_map> <unordered_set> <variant> <vector>
    <QCoreApplication> <QDir> <QFutureWatcher> <QJsonArray> <QJsonDocument> <QJsonObject> <QLocale>
    <QRegularExpression> <QStringList> <QThreadPool> <QTimer> <tl/expected.hpp>)
set(OPMEND_WIDGET_HEADERS
    <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QKeyEvent> <QLabel> <QLineEdit> <QMainWindow>
    <QMenu> <QPainter> <QPushButton> <QToolBar> <QTreeWidget>)

# opmend_precompiled_headers(NAME LIBRARY HEADER...) makes a target for others to REUSE_FROM.
function(opmend_precompiled_headers name library)
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
    target_link_libraries(${name} PRIVATE ${library} tl::expected)
    target_precompile_headers(${name} PRIVATE ${ARGN})
endfunction()

opmend_precompiled_headers(opmend_core_headers Qt6::Core ${OPMEND_CORE_HEADERS})
opmend_precompiled_headers(opmend_widget_headers Qt6::Widgets ${OPMEND_CORE_HEADERS} ${OPMEND_WIDGET_HEADERS})
