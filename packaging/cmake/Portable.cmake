# A toolchain file: conda-forge's compiler and libraries, against the C library of glibc 2.28.
set(prefix $ENV{OPMEND_PORTABLE_PREFIX})
set(CMAKE_CXX_COMPILER $ENV{OPMEND_PORTABLE_CXX})
# Assertions in headers would name the build machine's folder.
set(CMAKE_CXX_FLAGS_INIT -fmacro-prefix-map=${prefix}/=)
set(CMAKE_FIND_ROOT_PATH ${prefix} ${prefix}/x86_64-conda-linux-gnu/sysroot)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(CMAKE_PREFIX_PATH ${prefix})
set(ENV{PKG_CONFIG_LIBDIR} ${prefix}/lib/pkgconfig)
set(OPMEND_CARRIES_QT ON)
