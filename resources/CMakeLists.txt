# opmend_bundle(TARGET) compiles the profiles, adapters, probes, examples and icons into an executable.
function(opmend_bundle target)
    set(folder ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
    file(GLOB_RECURSE files CONFIGURE_DEPENDS
        ${folder}/*.onnxtxt ${folder}/*.py ${folder}/*.svg ${folder}/*.yaml)
    qt_add_resources(${target} ${target}_bundle PREFIX / BASE ${folder} FILES ${files})
endfunction()
