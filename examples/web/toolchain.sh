# Makes sure that cargo can build for WebAssembly. Sourced from this folder, not run.

export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}
wasm=wasm32-unknown-unknown

if [[ ! -d $(rustc --print target-libdir --target $wasm) ]]; then
  if ! command -v micromamba >/dev/null; then
    echo "Rust's $wasm target is missing. Install it with: rustup target add $wasm" >&2
    exit 1
  fi
  echo "Rust's $wasm target is missing, so this uses Rust 1.89 from conda-forge." >&2
  source ../../.ci/tools.sh
  prefix=$(conda_prefix rust-wasm-1.89.0 --no-deps {rust,rust-std-{"$(rustc --print host-tuple)",$wasm}}=1.89.0)
  export PATH=$prefix/bin:$PATH
fi
