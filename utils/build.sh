# Sourced by utils/compile and utils/check. It installs environment.yml into
# .env (or $HLSLSPV_ENV), puts that on PATH and defines `build TARGET...`
# and `build_debug TARGET...`.
# Progress goes to standard error, so that standard output is the caller's.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
prefix=${HLSLSPV_ENV:-$root/.env}

install_environment() {
  local manager
  manager=$(type -P micromamba mamba conda | head -n 1) || true
  if [ -z "$manager" ]; then
    echo "error: the build tools come from environment.yml, which needs micromamba, mamba" \
      "or conda on PATH; install one, or use CMake directly as README.md shows" >&2
    exit 1
  fi
  echo "Installing the build tools into $prefix" >&2
  local verb=create
  [ ! -d "$prefix/conda-meta" ] || verb=update
  CONDA_ALWAYS_YES=true MAMBA_ALWAYS_YES=true \
    "$manager" env "$verb" --quiet --prefix "$prefix" --file "$root/environment.yml" >&2
  cp "$root/environment.yml" "$prefix/environment.yml"
}

# build_in FOLDER "CMAKE OPTIONS" TARGET...
build_in() {
  if [ ! -f "$root/$1/build.ninja" ]; then
    cmake -S "$root" -B "$root/$1" -G Ninja --log-level=WARNING $2 \
      -DCMAKE_PREFIX_PATH="$prefix" -DCMAKE_C_COMPILER=clang -DCMAKE_CXX_COMPILER=clang++ \
      -DCMAKE_CXX_COMPILER_LAUNCHER=ccache -DCMAKE_LINKER_TYPE=LLD >&2 || return
  fi
  cmake --build "$root/$1" --target "${@:3}" >&2
}

# What is shipped: optimized and tuned, without assertions.
build() { build_in build -DCMAKE_BUILD_TYPE=Release "$@"; }

# With assertions, and untuned. It has no debug information, which takes long to write.
build_debug() { build_in build/debug "-DCMAKE_BUILD_TYPE=Debug -DCMAKE_CXX_FLAGS_DEBUG=-O0" "$@"; }

cmp -s "$root/environment.yml" "$prefix/environment.yml" || install_environment
export PATH=$prefix/bin:$PATH
# What ccache needs to cache files that use a precompiled header.
export CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
