# shellcheck shell=bash disable=SC2154
# Installs the toolchain and libraries of the build for glibc 2.28. Sourced by ./dev, after install.sh.

portable_prefix=$cache/portable
packaging_prefix=$cache/packaging

# Unpacks a source package of the system into the current folder, with apt's lists kept beside it,
# so that the system's own stay as they are.
fetch_debian_source() {
    local options=(-qq -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD/lists"
        -o "Dir::Etc::SourceList=$PWD/sources.list" -o Dir::Etc::SourceParts=- -o APT::Sandbox::User=root)
    mkdir -p lists/partial
    apt-cache madison "$2" | awk 'NR == 1 { sub("/", " ", $6); print "deb-src", $5, $6 }' >sources.list
    [[ -s sources.list ]] || fail "apt does not know $2. Run: apt-get update"
    apt-get "${options[@]}" update
    apt-get "${options[@]}" source "$1"
}

# conda-forge has QScintilla for Qt 5 only.
install_portable_qscintilla() {
    local library=$portable_prefix/lib/libqscintilla2_qt6.a work=$portable_prefix/qscintilla
    [[ -f $library ]] && return
    say "Building QScintilla from the system's source package"
    rm -rf "$work"
    mkdir -p "$work"
    (
        cd "$work" || exit
        fetch_debian_source qscintilla2 libqscintilla2-qt6-dev
        cd qscintilla2-*/src || exit
        "$portable_prefix/bin/qmake6" CONFIG+=staticlib CONFIG+=warn_off QMAKE_CXXFLAGS_RELEASE=-O1 \
            QMAKE_CXX="$OPMEND_PORTABLE_CXX" QMAKE_AR="ar cqs"
        make --silent --jobs "$(nproc)"
        cp -r Qsci "$portable_prefix/include/qt6/"
        cp libqscintilla2_qt6.a "$library"
    ) >&2
    rm -rf "$work"
}

install_portable_dependencies() {
    [[ $(uname -m) == x86_64 ]] || fail "The portable build is for x86-64."
    system_packages+=(dpkg-dev make)
    install_build_dependencies
    conda_prefix "$portable_prefix" gxx_linux-64=13 sysroot_linux-64=2.28 qt6-main=6.12 libgl-devel \
        graphviz=14 yaml-cpp minizip zlib cpp-expected libonnx=1.22 'onnxruntime-cpp=1.24.2=*cpu'
    export OPMEND_PORTABLE_PREFIX=$portable_prefix
    export OPMEND_PORTABLE_CXX=$portable_prefix/bin/x86_64-conda-linux-gnu-g++
    install_portable_qscintilla
}

install_packaging_tools() {
    conda_prefix "$packaging_prefix" python=3.12 auditwheel patchelf python-build scikit-build-core wheel
}
