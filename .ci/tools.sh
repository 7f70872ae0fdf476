# Finding or installing what the checks need. Sourced, not run.
# System packages are installed only under CI=true; anything else goes to a cache outside the checkout.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/ninefold

# need COMMAND DEBIAN_PACKAGE...
need() {
  local command=$1
  shift
  command -v "$command" >/dev/null && return
  [[ ${CI:-} == true ]] || { echo "$command is missing: on Debian, install $*" >&2; exit 1; }
  # The lock keeps the two lanes of .ci/run from installing at once.
  mkdir -p "$cache"
  DEBIAN_FRONTEND=noninteractive flock "$cache/apt.lock" \
    sh -c 'apt-get update -qq && apt-get install -qq -y --no-install-recommends "$@"' - "$@" >/dev/null
}

# conda_prefix NAME ARGUMENT...: prints a folder that holds these conda-forge packages.
conda_prefix() {
  local prefix=$cache/$1
  shift
  if [[ ! -e $prefix/.complete ]]; then
    command -v micromamba >/dev/null || { echo "micromamba is missing; it has to fetch $*" >&2; return 1; }
    rm -rf "$prefix"
    micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "$@" >&2 || return
    touch "$prefix/.complete"
  fi
  echo "$prefix"
}

# bare_cargo TARGET COMMAND ARGUMENT...: cargo for a target that needs only `core`.
bare_cargo() {
  local sysroot
  sysroot=$(bare_sysroot "$1") || return
  RUSTFLAGS="${RUSTFLAGS:-} --sysroot=$sysroot" cargo "$2" --target "$1" "${@:3}"
}

# bare_sysroot TARGET: prints the compiler's own sysroot if that has the target, or else builds one.
bare_sysroot() {
  if [[ -d $(rustc --print target-libdir --target "$1") ]]; then
    rustc --print sysroot
  else
    core_sysroot "$1"
  fi
}

# core_sysroot TARGET: prints a sysroot with `core` for the target, and no `alloc`.
core_sysroot() (
  target=$1
  version=$(rustc --version | cut -d' ' -f2)
  sysroot=$cache/sysroot-$version
  libraries=$sysroot/lib/rustlib/$target/lib
  if [[ ! -e $libraries/.complete ]]; then
    source=$(rustc --print sysroot)
    [[ -d $source/lib/rustlib/src/rust/library ]] ||
      source=$(conda_prefix "rust-src-$version" --no-deps "rust-src=$version") || exit
    host=$(rustc --print host-tuple)
    mkdir -p "$sysroot/build/src" "$libraries"
    # The host's folder supplies the linker, and std for build scripts.
    ln -sfn "$(rustc --print sysroot)/lib/rustlib/$host" "$sysroot/lib/rustlib/$host"
    cd "$sysroot/build" || exit
    echo '#![feature(no_core)] #![no_core]' >src/lib.rs
    cat >Cargo.toml <<TOML
[package]
name = "sysroot"
edition = "2021"
[dependencies.compiler_builtins]
path = "$source/lib/rustlib/src/rust/library/compiler-builtins/compiler-builtins"
features = ["rustc-dep-of-std", "mem"]
[profile.release]
codegen-units = 1
package.compiler_builtins.codegen-units = 10000
[workspace]
TOML
    RUSTC_BOOTSTRAP=1 RUSTFLAGS="-Zforce-unstable-if-unmarked -Cembed-bitcode=yes --cap-lints warn" \
      cargo build --quiet --release --target "$target" --target-dir target -p compiler_builtins >&2 || exit
    cp "target/$target/release/deps/"lib{core,compiler_builtins}-*.rlib "$libraries"
    touch "$libraries/.complete"
  fi
  echo "$sysroot"
)
