# shellcheck shell=bash
# Installs Opmend's dependencies from the system's packages, conda-forge and PyPI. Sourced by ./dev.

cache=${OPMEND_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/opmend-dev}
lint_prefix=$cache/lint
python_prefix=$cache/python
pypi_runtime_version=1.32
pypi_runtime=$cache/onnxruntime-$pypi_runtime_version
export ORT_DISABLE_TELEMETRY=1

system_packages=(
    g++ cmake ninja-build pkgconf ccache mold curl ca-certificates python3 python3-numpy python3-pip
    xvfb xauth
    qt6-base-dev qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-qpa-plugins
    qt6-wayland qt6-translations-l10n libgl-dev libqscintilla2-qt6-dev libgraphviz-dev
    libyaml-cpp-dev libexpected-dev libminizip-dev fonts-dejavu-core fonts-wqy-microhei
)

say() { echo "dev: $*" >&2; }
fail() { say "$@" && exit 2; }

install_system_packages() {
    if ! command -v apt-get >/dev/null; then
        say "This system has no apt-get. Install the equivalents of: ${system_packages[*]}"
        return
    fi
    local package installed missing=() as_root=()
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n')
    for package in "${system_packages[@]}"; do
        grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    if (($(id -u))); then
        command -v sudo >/dev/null || fail "As root, run: apt-get install ${missing[*]}"
        as_root=(sudo)
    fi
    say "Installing with apt-get: ${missing[*]}"
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

download_micromamba() {
    local release=${OPMEND_MICROMAMBA_RELEASE:-https://github.com/mamba-org/micromamba-releases/releases/latest/download}
    local asset published actual download=$cache/micromamba.download
    case $(uname -m) in
    x86_64) asset=micromamba-linux-64 ;;
    aarch64) asset=micromamba-linux-aarch64 ;;
    *) fail "There is no micromamba for $(uname -m). Put conda on PATH." ;;
    esac
    say "Downloading $release/$asset"
    mkdir -p "$cache"
    curl -fsSL -o "$download" "$release/$asset" || fail "Could not download micromamba."
    published=$(curl -fsSL "$release/$asset.sha256") || fail "Could not download micromamba's checksum."
    actual=$(sha256sum <"$download")
    if [[ ${published:0:64} != "${actual:0:64}" ]]; then
        rm -f "$download"
        fail "The downloaded micromamba does not match its published sha256."
    fi
    chmod +x "$download"
    mv "$download" "$cache/micromamba"
}

# Prints the path of a program that can create conda environments.
find_conda() {
    local program
    for program in micromamba mamba conda; do
        command -v "$program" && return
    done
    [[ -x $cache/micromamba ]] || download_micromamba
    echo "$cache/micromamba"
}

# conda_prefix PREFIX SPEC... makes sure that PREFIX holds these packages.
conda_prefix() {
    local prefix=$1 conda
    shift
    [[ -f $prefix/opmend-specs && $(<"$prefix/opmend-specs") == "$*" ]] && return
    conda=$(find_conda) || exit
    say "Installing from conda-forge into $prefix: $*"
    rm -rf "$prefix"
    "$conda" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2
    echo "$*" >"$prefix/opmend-specs"
}

# PyPI has a newer ONNX Runtime than conda-forge. Without it, conda-forge's does the work.
install_pypi_runtime() {
    local folder=$pypi_runtime found
    if [[ ! -d $folder ]]; then
        say "Installing from PyPI into $folder: onnxruntime $pypi_runtime_version"
        rm -rf "$folder.new"
        if PIP_ROOT_USER_ACTION=ignore python3 -m pip install --quiet --disable-pip-version-check --no-deps --no-compile \
            --only-binary :all: --python-version 3.11 --target "$folder.new" \
            "onnxruntime==$pypi_runtime_version.*" >&2; then
            mv "$folder.new" "$folder"
        else
            say "That failed, so models will run in conda-forge's older ONNX Runtime."
        fi
    fi
    found=$(compgen -G "$folder/onnxruntime/capi/libonnxruntime.so.*" || true)
    export OPMEND_BUILD_RUNTIME=$found
}

install_build_dependencies() {
    install_system_packages
    export OPMEND_ONNX_PREFIX=$cache/onnx
    conda_prefix "$OPMEND_ONNX_PREFIX" libonnx=1.22 'onnxruntime-cpp=1.24.2=*cpu'
    install_pypi_runtime
}

install_lint_tools() {
    install_system_packages
    conda_prefix "$lint_prefix" clang-tools=22 clang-22 python=3.12 ruff=0.14 mypy=1 numpy shellcheck \
        pyyaml types-pyyaml
}

install_clang() {
    conda_prefix "$cache/clang" clang-22 compiler-rt22 llvm-tools-22
    export OPMEND_CLANG=$cache/clang/bin/clang++-22
    [[ -e $OPMEND_CLANG ]] || ln -s clang-22 "$OPMEND_CLANG"
    export ASAN_SYMBOLIZER_PATH=$cache/clang/bin/llvm-symbolizer-22
}

install_python_onnx() {
    conda_prefix "$python_prefix" python=3.11 onnx=1.22 'onnxruntime=1.24.2=*cpu'
    export OPMEND_TEST_PYTHON=$python_prefix/bin/python
}
