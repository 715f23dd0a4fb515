# What every step starts with: the root as the current folder, Rust, and a scratch folder.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

export PATH="$PATH:${CARGO_HOME:-$HOME/.cargo}/bin"
if ! command -v cargo >/dev/null; then
    curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y --no-modify-path
fi

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Installs a Debian package, unless the command that follows its name works.
need() {
    local as_root=()
    [[ $EUID == 0 ]] || as_root=(sudo)
    "${@:2}" >/dev/null 2>&1 || { "${as_root[@]}" apt-get update && "${as_root[@]}" apt-get install -y "$1"; }
}

# Lets cargo build for another target. Where rustup cannot add it, conda-forge has a toolchain that can.
need_target() {
    if [[ -d $(rustc --print target-libdir --target "$1") ]] || rustup target add "$1"; then
        return
    fi
    local toolchain=${XDG_CACHE_HOME:-$HOME/.cache}/knightpath/rust
    [[ -d $toolchain ]] || micromamba create --quiet --yes --prefix "$toolchain" -c conda-forge \
        rust=1.96.0 rust-src rust-std-wasm32-unknown-unknown rust-std-aarch64-apple-darwin
    export PATH="$toolchain/bin:$PATH"
    if [[ ! -d $toolchain/lib/rustlib/$1 ]]; then
        export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_abort
    fi
}
