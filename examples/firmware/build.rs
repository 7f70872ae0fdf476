//! Links each program with cortex-m-rt's script, which includes the `memory.x` of its chip.

const CHIPS: [(&str, &str); 3] =
    [("ninefold-firmware", "small"), ("tiny", "small"), ("game", "large")];

fn main() {
    let package = env!("CARGO_MANIFEST_DIR");
    for (program, chip) in CHIPS {
        println!("cargo::rustc-link-arg-bin={program}=-L{package}/memory/{chip}");
    }
    println!("cargo::rustc-link-arg=-Tlink.x");
    println!("cargo::rerun-if-changed=memory");
}
