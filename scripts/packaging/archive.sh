# Sourced by scripts/package: the archives for Linux, Windows and macOS.
# shellcheck shell=bash disable=SC2154

archive() {
    local system
    case $target in
    *-linux-*) system=linux ;;
    *-windows-*) system=windows ;;
    *-apple-darwin) system=macos ;;
    *) fail "there is no archive for $target" ;;
    esac
    [[ $system != macos || $host == *-apple-darwin ]] || fail "the macOS archive is signed, which needs a Mac"
    build --bins
    "${system}_archive" "dice-duel-$version-$system-${target%%-*}"
}

linux_archive() {
    put_linux_desktop "$stage/$1"
    put assets/licences.txt "$stage/$1/share/doc/dice-duel/licences.txt"
    tar --create --directory "$stage" --sort=name --owner=0 --group=0 --numeric-owner \
        --mtime="@$SOURCE_DATE_EPOCH" "$1" | gzip -9n >"$packages/$1.tar.gz"
    echo "$packages/$1.tar.gz"
}

windows_archive() {
    put_program dice-duel.exe "$stage/$1/dice-duel.exe"
    put_program dice-lab.exe "$stage/$1/dice-lab.exe"
    put assets/licences.txt "$stage/$1/licences.txt"
    if [[ $host == *-windows-* ]]; then
        # Git Bash has no zip, and its own tar cannot write one.
        (cd "$stage" && "$(cygpath --sysdir)/tar.exe" -a -c -f "$1.zip" "$1")
    else
        need_packages zip
        (cd "$stage" && zip -q -9 -r -X "$1.zip" "$1")
    fi
    mv "$stage/$1.zip" "$packages/"
    echo "$packages/$1.zip"
}

macos_archive() {
    local app="$stage/$1/Dice Duel.app"
    put_program dice-duel "$app/Contents/MacOS/dice-duel"
    put packaging/macos/dice-duel.icns "$app/Contents/Resources/dice-duel.icns"
    put assets/licences.txt "$app/Contents/Resources/licences.txt"
    sed "s/@VERSION@/$version/" packaging/macos/Info.plist >"$app/Contents/Info.plist"
    put_program dice-lab "$stage/$1/dice-lab"
    put assets/licences.txt "$stage/$1/licences.txt"
    # Apple silicon runs nothing unsigned. An ad-hoc signature needs no certificate.
    codesign --force --sign - "$app" "$stage/$1/dice-lab"
    ditto -c -k --norsrc --keepParent "$stage/$1" "$packages/$1.zip"
    echo "$packages/$1.zip"
}
