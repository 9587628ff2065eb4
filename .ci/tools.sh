# shellcheck shell=bash
# Ways to get a tool that this machine may lack. They are called from the project's root.

# need_program PROGRAM PACKAGE...
need_program() {
  command -v "$1" >/dev/null && return
  local as_root=()
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" apt-get install -qq --yes --no-install-recommends "${@:2}"
}

# from_conda FOLDER PACKAGE...: puts the packages' programs first on the path.
from_conda() {
  local prefix=$PWD/target/tools/$1
  [ -d "$prefix/bin" ] || micromamba create --quiet --yes --prefix "$prefix" -c conda-forge "${@:2}"
  export PATH=$prefix/bin:$PATH
}

need_actionlint() {
  command -v actionlint >/dev/null || from_conda actionlint actionlint
}

# need_targets TARGET...: where rustup cannot add them, the rest of the script runs with another Rust that has them.
need_targets() {
  rustup target add "$@" 2>/dev/null && return
  local packages=(rust=1.96) target
  for target; do
    packages+=("rust-std-$target=1.96")
  done
  from_conda "rust-$1" "${packages[@]}"
}
