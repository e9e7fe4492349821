# Sourced by scripts/package: the Debian packages, from the files in packaging/debian.
# shellcheck shell=bash disable=SC2154

desktop_deb() {
    start_deb dice-duel
    build --bins
    put_linux_desktop "$root/usr"
    finish_deb
}

kiosk_deb() {
    start_deb dice-duel-kiosk
    [[ -n $programs ]] || need_packages libinput-dev libudev-dev libxkbcommon-dev
    build --no-default-features --features kiosk,sound,phones --bin dice-duel
    expect_build kiosk
    put_program dice-duel "$root/usr/bin/dice-duel-kiosk"
    put packaging/linux/man/dice-duel.6 "$root/usr/share/man/man6/dice-duel-kiosk.6"
    put packaging/kiosk/dice-duel-kiosk.service "$root/usr/lib/systemd/system/dice-duel-kiosk.service"
    put packaging/kiosk/kiosk.toml "$root/etc/dice-duel/kiosk.toml"
    echo /etc/dice-duel/kiosk.toml >"$root/DEBIAN/conffiles"
    put_scripts
    finish_deb
}

# Its dice-lab has another name, so that the package can be installed beside dice-duel.
server_deb() {
    start_deb dice-duel-server
    build --no-default-features --features serve --bin dice-lab
    put_program dice-lab "$root/usr/bin/dice-duel-server"
    put packaging/linux/man/dice-lab-serve.6 "$root/usr/share/man/man6/dice-duel-server.6"
    put packaging/server/dice-duel-server.service "$root/usr/lib/systemd/system/dice-duel-server.service"
    put packaging/server/options "$root/etc/default/dice-duel-server"
    echo /etc/default/dice-duel-server >"$root/DEBIAN/conffiles"
    local file
    for file in packaging/server/Caddyfile*; do
        put "$file" "$root/usr/share/dice-duel-server/${file##*/}"
    done
    put docs/serving.md "$root/usr/share/doc/dice-duel-server/serving.md"
    put_scripts
    finish_deb
}

put_scripts() {
    local script
    for script in postinst prerm postrm; do
        put "packaging/debian/$name.$script" "$root/DEBIAN/$script" 755
    done
}

# Takes the package's name.
start_deb() {
    command -v dpkg >/dev/null || fail "a Debian package is made on Debian or Ubuntu"
    case $target in
    x86_64-unknown-linux-gnu) architecture=amd64 ;;
    aarch64-unknown-linux-gnu) architecture=arm64 ;;
    armv7-unknown-linux-gnueabihf) architecture=armhf ;;
    *) fail "there is no Debian package for $target" ;;
    esac
    need_packages dpkg-dev
    toolchain=$(dpkg-architecture --host-arch "$architecture" --query DEB_HOST_GNU_TYPE 2>/dev/null)
    need_packages "binutils-${toolchain//_/-}"
    name=$1
    # dpkg's tools expect a source tree's layout.
    root=$stage/debian/$name
    mkdir -p "$root/DEBIAN"
}

finish_deb() {
    local maintainer="${DEBFULLNAME:-Dice Duel} <${DEBEMAIL:-nobody@example.invalid}>"
    # Debian sorts 1.0.0~rc.1 before 1.0.0.
    local tilde='~' docs=$root/usr/share/doc/$name
    local deb_version=${version/-/$tilde}
    local file=$packages/${name}_${deb_version}_$architecture.deb

    "$toolchain-strip" --remove-section=.comment "$root"/usr/bin/* ||
        fail "the programs in $programs are not for $target; see --target"
    sed "s|@MAINTAINER@|${maintainer//&/\\&}|" packaging/debian/control >"$stage/debian/control"
    printf '%s\n' "dice-duel ($deb_version) unstable; urgency=medium" '' "  * Version $version." '' \
        " -- $maintainer  $(date --utc --rfc-email --date="@$SOURCE_DATE_EPOCH")" >"$stage/debian/changelog"
    put "$stage/debian/changelog" "$docs/changelog"
    put packaging/debian/copyright "$docs/copyright"
    put packaging/debian/lintian-overrides "$root/usr/share/lintian/overrides/$name"
    put assets/licences.txt "$docs/licences.txt"
    gzip -9n "$docs/changelog" "$root"/usr/share/man/man6/*

    (cd "$root" && find usr -type f -print0 | LC_ALL=C sort -z | xargs -0 md5sum >DEBIAN/md5sums)
    (
        cd "$stage" || exit
        export DEB_HOST_ARCH=$architecture DEB_HOST_GNU_TYPE=$toolchain DEB_HOST_MULTIARCH=$toolchain
        dpkg-shlibdeps --warnings=0 "$root"/usr/bin/*
        # dpkg-shlibdeps overlooks that packed relocations need this glibc.
        local glibc=''
        [[ $(readelf --dynamic "$root"/usr/bin/*) != *'(RELR)'* ]] || glibc='libc6 (>= 2.36)'
        dpkg-gencontrol -p"$name" -P"$root" -Vpacked:Depends="$glibc"
    )
    dpkg-deb --root-owner-group -Zxz --build "$root" "$file" >/dev/null
    echo "$file"
}
