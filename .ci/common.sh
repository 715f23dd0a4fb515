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
    "${@:2}" >/dev/null 2>&1 || { apt-get update && apt-get install -y "$1"; }
}
