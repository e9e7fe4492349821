# Sourced by the other scripts: goes to the project's root, and installs what is missing.
# shellcheck shell=bash

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit 1

readonly OLDEST_RUST=1.92

# Takes Debian's names for packages.
need_packages() {
    [[ $(uname) == Linux ]] || return 0
    if ! command -v apt-get >/dev/null; then
        echo "No apt here. If the build fails, install your system's equivalents of: $*" >&2
        return 0
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

need_rust() {
    PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
    local version
    version=$(rustc --version 2>/dev/null | cut -d ' ' -f 2) || true
    [[ $(printf '%s\n' "$OLDEST_RUST" "$version" | sort -V | head -n 1) == "$OLDEST_RUST" ]] && return 0
    echo "Installing Rust, since $OLDEST_RUST or newer is needed" >&2
    if command -v rustup >/dev/null; then
        rustup toolchain install stable --profile default
    else
        need_packages curl ca-certificates
        curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y --no-modify-path
    fi
    export PATH=${CARGO_HOME:-$HOME/.cargo}/bin:$PATH RUSTUP_TOOLCHAIN=stable
}

# Takes a variable that may name a browser, Debian's package of it, and its other names.
need_one_browser() {
    local named=${!1:-}
    if [[ -n $named ]]; then
        command -v "$named" >/dev/null && return 0
    elif command -v "${@:2}" >/dev/null; then
        return 0
    elif ! grep -qsE '^ID(_LIKE)?=.*ubuntu' /etc/os-release; then # Ubuntu's apt has neither browser.
        need_packages "$2"
        return
    fi
    echo "Cannot find ${named:-$2}. Install the browser, and name its program in $1." >&2
    return 1
}

# Node.js 20 or newer, Chromium or Chrome, and Firefox.
need_browser() {
    command -v npm >/dev/null || need_packages nodejs npm
    need_one_browser CHROMIUM chromium google-chrome chromium-browser
    need_one_browser FIREFOX firefox-esr firefox
}

# Debian's package would start Caddy as a service, which tests have no use for.
need_caddy() {
    need_packages openssl
    command -v caddy >/dev/null && return 0
    need_packages caddy
    [[ -d /run/systemd/system ]] || return 0
    if ((EUID == 0)); then systemctl disable --now caddy; else sudo systemctl disable --now caddy; fi
}

# Takes a screen size, a Python module and its arguments. It gets a display and a bus of its own.
on_private_desktop() {
    xvfb-run --auto-servernum --server-args="-screen 0 ${1}x24 -noreset" \
        dbus-run-session -- /usr/bin/python3 -B -u -m "${@:2}" 2>&1 |
        grep --line-buffered -vE '^(dbus-daemon\[|SpiRegistry daemon|X connection to)' # The buses' chatter.
}

need_packages build-essential
# A script that builds only the server sets this first.
[[ -n ${WITHOUT_WINDOW:-} ]] ||
    need_packages pkg-config libasound2-dev libfontconfig-dev fonts-dejavu-core fonts-droid-fallback \
        libx11-6 libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0
need_rust
