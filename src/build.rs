//! The build script: the one place that decides what a target and a profile can afford.
//!
//! | it sets | if | and then |
//! |---|---|---|
//! | `small_target` | the target is not known to be a desktop, a server, a phone or wasm | flash and stack count for more than speed |
//! | `has_entropy` | getrandom has a source there | `Generator::from_entropy` exists |
//! | `optimized` | the compiler optimises this crate | inlining is forced; without optimisation that makes huge frames |

use std::env;

/// The systems of desktops, servers, phones and wasm hosts.
const LARGE_SYSTEMS: &str = "aix android cygwin dragonfly emscripten freebsd fuchsia haiku hurd illumos \
    ios linux macos netbsd openbsd redox solaris tvos visionos wasi windows";
/// Cargo.toml depends on getrandom for these and for the large systems.
const SMALL_SYSTEMS_WITH_ENTROPY: &str = "espidf horizon nto vita vxworks watchos";

fn main() {
    let setting = |name| env::var(name).unwrap_or_default();
    let is_among =
        |systems: &str| systems.split(' ').any(|it| it == setting("CARGO_CFG_TARGET_OS"));
    let is_wasm = setting("CARGO_CFG_TARGET_ARCH").starts_with("wasm");
    // The last level in RUSTFLAGS overrides that of the profile.
    let (flags, of_profile) = (setting("CARGO_ENCODED_RUSTFLAGS"), setting("OPT_LEVEL"));
    let level = flags.rsplit_once("opt-level=").map_or(of_profile.as_str(), |(_, level)| level);

    for (name, is_set) in [
        ("small_target", !is_among(LARGE_SYSTEMS) && !is_wasm),
        ("has_entropy", is_among(LARGE_SYSTEMS) || is_among(SMALL_SYSTEMS_WITH_ENTROPY)),
        ("optimized", !level.starts_with('0')),
    ] {
        println!("cargo::rustc-check-cfg=cfg({name})");
        if is_set {
            println!("cargo::rustc-cfg={name}");
        }
    }
    println!("cargo::rerun-if-changed=src/build.rs");
}
