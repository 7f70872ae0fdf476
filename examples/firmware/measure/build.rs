//! Picks the board's memory map, and turns puzzle sets into constants.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// The constant's name, its file, and how many evenly spaced boards to take (all, if `None`).
const SETS: [(&str, &str, Option<usize>); 7] = [
    ("EXAMPLES", "examples.txt", None),
    ("SPARSE", "sparse.txt", None),
    ("ALL_HARDEST", "hardest.txt", None),
    ("TYPICAL", "typical.txt", Some(50)),
    ("CLUES_17", "17-clue.txt", Some(50)),
    ("HARDEST", "hardest.txt", Some(50)),
    ("RATED", "rated.txt", Some(200)),
];

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    choose_layout(&out)?;
    write_sets(&out)
}

fn choose_layout(out: &Path) -> io::Result<()> {
    let (board, memory) = match env::var("TARGET").as_deref() {
        Ok("thumbv6m-none-eabi") => ("m0", "memory/m0.x"),
        Ok("thumbv7em-none-eabihf") => ("m4", "memory/m4.x"),
        _ => ("riscv", "memory/riscv.x"),
    };
    fs::copy(memory, out.join("memory.x"))?;
    println!("cargo::rustc-link-search={}", out.display());
    println!(r#"cargo::rustc-check-cfg=cfg(board, values("m0", "m4", "riscv"))"#);
    println!(r#"cargo::rustc-cfg=board="{board}""#);
    println!("cargo::rerun-if-changed={memory}\ncargo::rerun-if-changed=src/bin");

    for entry in fs::read_dir("src/bin")? {
        let file = entry?.file_name();
        let image = file.to_string_lossy().replace(".rs", "");
        if image.starts_with("run_") {
            if board == "riscv" {
                println!("cargo::rustc-link-arg-bin={image}=-Tmemory.x");
            }
            println!("cargo::rustc-link-arg-bin={image}=-Tlink.x");
        }
    }
    Ok(())
}

fn write_sets(out: &Path) -> io::Result<()> {
    println!("cargo::rerun-if-env-changed=NINEFOLD_SHARED");
    let mut source = String::new();
    for (name, file, count) in SETS {
        let text = match env::var_os("NINEFOLD_SHARED") {
            Some(shared) => fs::read_to_string(Path::new(&shared).join("corpus").join(file))?,
            None => String::new(),
        };
        let lines: Vec<_> = text.lines().collect();
        let count = count.unwrap_or(usize::MAX).min(lines.len());
        let mut entries = String::new();
        for index in 0..count {
            let (board, note) = lines[index * lines.len() / count].split_at(81);
            write!(entries, "(ninefold::board!({board:?}), {:?}),", note.trim()).unwrap();
        }
        writeln!(source, "pub static {name}: &[(ninefold::Board, &str)] = &[{entries}];").unwrap();
    }
    fs::write(out.join("sets.rs"), source)
}
