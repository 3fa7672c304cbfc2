include(GNUInstallDirs)

# The libraries of a conda prefix are carried along, so that the prefix can go.
set(private_libraries lib/opmend)
file(RELATIVE_PATH to_private /${CMAKE_INSTALL_BINDIR} /${private_libraries})
set(search_path "$ORIGIN/${to_private}")
if(NOT OPMEND_CARRIES_QT)
    list(APPEND search_path ${GRAPHVIZ_LIBDIR}/graphviz)
endif()
set_target_properties(opmend opmend-runtime PROPERTIES INSTALL_RPATH "${search_path}")
install(TARGETS opmend opmend-runtime RUNTIME_DEPENDENCY_SET libraries)
if(OPMEND_ONNXRUNTIME)
    install(FILES ${OPMEND_ONNXRUNTIME} DESTINATION ${private_libraries})
    # In PyPI's wheel, the licences lie one folder above the library.
    cmake_path(GET OPMEND_ONNXRUNTIME PARENT_PATH runtime_folder)
    install(FILES ${runtime_folder}/../LICENSE ${runtime_folder}/../ThirdPartyNotices.txt
        DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/opmend/third-party/onnxruntime OPTIONAL)
elseif(OPMEND_ONNX_PREFIX)
    install(IMPORTED_RUNTIME_ARTIFACTS onnxruntime::onnxruntime RUNTIME_DEPENDENCY_SET libraries
        LIBRARY DESTINATION ${private_libraries})
endif()
# The portable build carries far more, which packaging/dev/bundle.py gathers.
if(OPMEND_ONNX_PREFIX AND NOT OPMEND_CARRIES_QT)
    string(REGEX REPLACE "[][+.*?()^$|]" "\\\\\\0" prefix_pattern "${OPMEND_ONNX_PREFIX}")
    install(RUNTIME_DEPENDENCY_SET libraries DESTINATION ${private_libraries}
        PRE_EXCLUDE_REGEXES "^lib(Qt6|qscintilla|gv|cgraph|minizip|yaml-cpp)" "^(lib(c|m|dl|rt|pthread)[.]|ld-)"
        POST_INCLUDE_REGEXES "^${prefix_pattern}/" POST_EXCLUDE_REGEXES ".")
endif()

set(desktop ${PROJECT_SOURCE_DIR}/packaging/desktop)
install(FILES ${desktop}/opmend.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${desktop}/opmend.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES ${desktop}/org.opmend.Opmend.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${desktop}/opmend.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${desktop}/completion.sh
    DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME opmend)
install(FILES resources/icons/opmend.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES README.md LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/opmend)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/opmend)
