# Sourced by utils/compile and utils/check. It installs environment.yml into
# .env (or $HLSLSPV_ENV), puts that on PATH and defines `build TARGET...`.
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

build() {
  if [ ! -f "$root/build/build.ninja" ]; then
    cmake -S "$root" -B "$root/build" -G Ninja --log-level=WARNING \
      -DCMAKE_BUILD_TYPE=Release -DCMAKE_PREFIX_PATH="$prefix" \
      -DCMAKE_C_COMPILER=clang -DCMAKE_CXX_COMPILER=clang++ \
      -DCMAKE_CXX_COMPILER_LAUNCHER=ccache -DCMAKE_LINKER_TYPE=LLD >&2
  fi
  cmake --build "$root/build" --target "$@" >&2
}

cmp -s "$root/environment.yml" "$prefix/environment.yml" || install_environment
export PATH=$prefix/bin:$PATH
# What ccache needs to cache files that use a precompiled header.
export CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
