# Sourced by scripts/package: builds the programs, and puts them into a package.
# shellcheck shell=bash disable=SC2154

# Takes cargo's flags, and sets $programs, unless --from has.
build() {
    [[ -z $programs ]] || return 0
    # Otherwise the programs would need the Visual C++ runtime installed.
    [[ $target != *-msvc ]] || export RUSTFLAGS="${RUSTFLAGS:-} -C target-feature=+crt-static"
    if [[ $target == "$host" ]]; then
        cargo build --release --locked "$@"
        programs=${CARGO_TARGET_DIR:-target}/release
    else
        cargo build --release --locked --target "$target" "$@"
        programs=${CARGO_TARGET_DIR:-target}/$target/release
    fi
}

# put FILE DESTINATION [MODE]
put() {
    [[ -f $1 ]] || fail "$1 is missing"
    mkdir -p "$(dirname "$2")"
    cp "$1" "$2"
    chmod "${3:-644}" "$2"
}

# put_program NAME DESTINATION
put_program() {
    put "$programs/$1" "$2" 755
}

# Takes `desktop` or `kiosk`. Cargo gives both builds one name; only the kiosk's links libinput.
expect_build() {
    local found=desktop linked
    [[ -f $programs/dice-duel ]] || fail "$programs/dice-duel is missing"
    linked=$(readelf --dynamic "$programs/dice-duel" 2>/dev/null) || fail "$programs/dice-duel is not a Linux program"
    [[ $linked != *libinput.so* ]] || found=kiosk
    [[ $found == "$1" ]] || fail "$programs/dice-duel is the $found build, and this package needs the $1 build"
}

# Takes the directory that is, or will be copied to, /usr or ~/.local.
put_linux_desktop() {
    local program file size icons=$1/share/icons/hicolor
    need_packages librsvg2-bin
    expect_build desktop
    for program in dice-duel dice-lab; do
        put_program $program "$1/bin/$program"
    done
    for file in packaging/linux/man/*.6; do
        put "$file" "$1/share/man/man6/${file##*/}"
    done
    put packaging/linux/dice-duel.desktop "$1/share/applications/dice-duel.desktop"
    for file in packaging/linux/*.metainfo.xml; do
        put "$file" "$1/share/metainfo/${file##*/}"
    done
    put packaging/icon.svg "$icons/scalable/apps/dice-duel.svg"
    for size in 32 48 64 128 256; do
        mkdir -p "$icons/${size}x$size/apps"
        rsvg-convert --width $size --output "$icons/${size}x$size/apps/dice-duel.png" packaging/icon.svg
    done
}
