# One executable, since linking is what takes time; one CTest entry for each class in it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX /programs/)
add_executable(opmend-tests ${sources})
opmend_automoc(opmend-tests)
target_compile_options(opmend-tests PRIVATE -O0)
target_link_libraries(opmend-tests PRIVATE opmend_window Qt6::Test)
target_precompile_headers(opmend-tests PRIVATE ${OPMEND_CORE_HEADERS} ${OPMEND_WIDGET_HEADERS} <QTest>)
add_dependencies(opmend-tests opmend)
opmend_bundle(opmend-tests)
opmend_translate(opmend-tests)
# A link, since a path in the compiler's flags would defeat ccache in another checkout.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/docs ${PROJECT_BINARY_DIR}/docs SYMBOLIC)

add_executable(opmend-bench programs/windowbench.cpp)
target_link_libraries(opmend-bench PRIVATE opmend_window)
target_precompile_headers(opmend-bench REUSE_FROM opmend_widget_headers)
opmend_optimise_lightly(opmend-bench)
opmend_bundle(opmend-bench)

add_executable(opmend-batch programs/batch.cpp)
target_link_libraries(opmend-batch PRIVATE opmend_cli)
target_precompile_headers(opmend-batch REUSE_FROM opmend_core_headers)
add_dependencies(opmend-batch opmend-runtime)
opmend_bundle(opmend-batch)

# Compiled everywhere, so that it cannot rot; only the sanitize preset has libFuzzer to link it with.
add_library(opmend_fuzz OBJECT programs/fuzz.cpp)
target_link_libraries(opmend_fuzz PUBLIC opmend_session opmend_view Qt6::Test)
if(CMAKE_CXX_FLAGS_RELEASE MATCHES fuzzer-no-link)
    add_executable(opmend-fuzz support/fuzzing.cpp support/fuzzingdata.cpp support/support.cpp)
    target_link_libraries(opmend-fuzz PRIVATE opmend_fuzz -fsanitize=fuzzer)
    opmend_bundle(opmend-fuzz)
endif()

foreach(source ${sources})
    file(STRINGS ${source} registrations REGEX "^OPMEND_TEST")
    foreach(line ${registrations})
        string(REGEX REPLACE "OPMEND_TEST.(.*)Test." "\\1" name ${line})
        # Silent, or a failure would be lost among hundreds of rows that pass.
        add_test(NAME ${name} COMMAND opmend-tests ${name}Test -silent)
    endforeach()
endforeach()

# Language and scale are fixed once a process has started.
foreach(variant en:2 zh_CN:1 zh_CN:2)
    string(REPLACE ":" ";" settings ${variant})
    list(POP_FRONT settings language scale)
    add_test(NAME Fit-${language}-${scale}00 COMMAND opmend-tests FitTest -silent)
    set_tests_properties(Fit-${language}-${scale}00 PROPERTIES
        ENVIRONMENT "OPMEND_TEST_LANGUAGE=${language};QT_SCALE_FACTOR=${scale}")
endforeach()

# What a system without Linux's extras would run.
add_test(NAME PlainPosix-Files COMMAND opmend-tests FilesTest -silent)
add_test(NAME PlainPosix-Weights COMMAND opmend-tests WeightsTest -silent)
add_test(NAME PlainPosix-Runner COMMAND opmend-tests RunnerTest -silent)
add_test(NAME PlainPosix-Toolchains COMMAND opmend-tests ToolchainsTest aCrashIsARefusalThatSaysSo
    aTimeOutEndsTheProcessGroup litterStaysOutOfTheUsersFolder runsGoSideBySide -silent)
set_tests_properties(PlainPosix-Files PlainPosix-Weights PlainPosix-Runner PlainPosix-Toolchains
    PROPERTIES ENVIRONMENT OPMEND_PLAIN_POSIX=1)

find_package(Python3 REQUIRED)
add_test(NAME Layers COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/packaging/test_layers.py)
add_test(NAME Install COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/packaging/test_install.py)
add_test(NAME Dependencies COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/packaging/test_dependencies.py ${CMAKE_COMMAND})
# They need onnx and NumPy, which ./dev installs into that Python.
add_test(NAME Python WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/python
    COMMAND sh -c [[exec "${OPMEND_TEST_PYTHON:-python3}" -B -m unittest]])
set_tests_properties(Python PROPERTIES
    ENVIRONMENT "OPMEND_PROGRAM=$<TARGET_FILE:opmend>;PYTHONPATH=${PROJECT_SOURCE_DIR}/python")
