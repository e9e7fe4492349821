fn main() {
    index_strategy();
}

/// Notes the line and offset of every 32nd table, so that play reads only the tables that it needs.
/// `docs/solver.md` describes the bytes.
fn index_strategy() {
    const ASSET: &str = "../../assets/strategy/hard.bin";
    println!("cargo::rerun-if-changed={ASSET}");
    let bytes = std::fs::read(ASSET).expect("the strategy is there");
    let (mut tables, mut at) = (Vec::new(), 13);
    while let Some((line, [rows, ..])) = bytes[at..].split_first_chunk() {
        tables.push((u64::from_le_bytes(*line), at));
        at += 9;
        for _ in 0..*rows {
            at += 2 + 2 * bytes[at + 1..].iter().step_by(2).take_while(|code| **code < 0x80).count();
        }
    }
    let shelves: Vec<_> = tables.into_iter().step_by(32).collect();
    std::fs::write(output("shelves.rs"), format!("{shelves:?}")).expect("the build directory is writable");
}

fn output(name: &str) -> std::path::PathBuf {
    std::path::Path::new(&std::env::var_os("OUT_DIR").expect("Cargo sets it")).join(name)
}
