#!/bin/bash
# `make image`: writes build/image/dicetable.img.xz. It needs no root, mounts nothing, and changes
# nothing outside that folder. docs/system.md describes the image.
set -euo pipefail
shopt -s inherit_errexit
umask 022
export LC_ALL=C.UTF-8 PATH=$PATH:/usr/sbin:/sbin

HERE=$(dirname "$(realpath "${BASH_SOURCE[0]}")")
PROJECT=$(realpath "$HERE/../..")
OUT=$PROJECT/build/image
WORK=$OUT/work
PYTHON=${PYTHON:-python3}
# shellcheck source=debian.sh
source "$HERE/debian.sh"
# shellcheck source=system.sh
source "$HERE/system.sh"
# shellcheck source=boot.sh
source "$HERE/boot.sh"

# Where each partition starts, and its size, in MiB. The firmware boots from the first.
BOOT=(4 256) DRIVE=(260 256) SYSTEM=(516 252) MATCHES=(768 256)
# Beside those that the units name: for the matches, and for USB serial adapters.
OTHER_MODULES=(ext4 crc32c_generic ch341 cp210x ftdi_sio)

# Leaves of the system $1 only the modules that the units and OTHER_MODULES name.
trim_modules() {
    local root=$1 named files
    mapfile -t named < <(grep -ohP '(modprobe@|modprobe --all )\K[\w ]+' -r "$root/etc/systemd/system" | xargs -n1)
    files=$(module_files "$root" "${named[@]}" "${OTHER_MODULES[@]}")
    find "$root/lib/modules/" -name '*.ko' | grep -vxFf <(echo "$files") | xargs -d '\n' rm
    find "$root/lib/modules/" -type d -empty -delete
    depmod --basedir "$root" "$(ls "$root/lib/modules")"
}

# Turns the system $1 into one that starts the box and nothing else.
make_appliance() {
    local root=$1 units=$1/usr/lib/systemd/system
    rm -rf "$units"/*.wants "$units"/{*getty*,rescue*,emergency*}
    # That generator does nothing unless cmdline.txt asks for a shell.
    find "$root/usr/lib/systemd/system-generators" -type f ! -name '*-debug-*' -delete
    find "$root/usr/lib/udev/rules.d" -type f ! -name 50-udev-default.rules ! -name 60-serial.rules \
        ! -name 80-drivers.rules -delete
    cp -r "$HERE"/units/* "$root/etc/systemd/system"
    ln -s dicetable.target "$root/etc/systemd/system/default.target"
    install -D "$HERE/card.sh" "$root/usr/local/sbin/card"
    mkdir -p "$root/etc/dicetable" "$root/usr/share/dicetable"
    ln -s /run/card/settings.txt "$root/etc/dicetable/config.toml"
    drive_files "$root/usr/share/dicetable/drive"
    printf '%s\n' '[options]' 'broken_system_clock = true' >"$root/etc/e2fsck.conf"
    sed -i '$a IMAGE_ID=dicetable' "$root/usr/lib/os-release" # the doctor looks for it

    trim_modules "$root"
    rm -r "${root:?}"/{boot,var}/* "$root"/usr/lib/{linux-image-*,raspi-firmware,aarch64-linux-gnu/perl*}
    rm -r "$root"/usr/share/{info,locale,man,perl*}
    find "$root/usr/share/doc" -type f ! -name copyright -delete
}

# Fills the folder $1 with what a PC sees. Notepad and TextEdit open a .txt at a double click.
drive_files() {
    mkdir "$1"
    sed 's/$/\r/' "$HERE/drive/readme.txt" >"$1/readme.txt"
    sed '1,/^$/d' "$HERE/../config.toml" | cat "$HERE/drive/settings-heading.txt" - |
        sed 's/$/\r/' >"$1/settings.txt"
}

# Writes the file $1 into the image, at $2 MiB; it has room for $3.
place() {
    (($(stat --format %s "$1") <= $3 << 20)) || die "${1##*/} is larger than its $3 MiB"
    dd if="$1" of="$WORK/card.img" bs=1M seek="$2" conv=notrunc,sparse status=none
}

# A FAT partition called $1 with the files of the folder $2, at $3 MiB, of $4.
place_fat() {
    mkfs.fat -F 32 -n "$1" -h $(($3 << 11)) -C "$WORK/$1.fat" $(($4 << 10)) >/dev/null
    mcopy -i "$WORK/$1.fat" "$2"/* ::
    place "$WORK/$1.fat" "$3" "$4"
}

# An empty image with its partitions, each given as start, size and type.
partition() {
    truncate --size 1G "$WORK/card.img"
    printf 'start=%sMiB, size=%sMiB, type=%s\n' "$@" | sfdisk --quiet "$WORK/card.img"
}

main() {
    need apt-get:apt cpio:cpio depmod:kmod fdtput:device-tree-compiler mcopy:mtools \
        mke2fs:e2fsprogs mkfs.fat:dosfstools mksquashfs:squashfs-tools sfdisk:fdisk xz:xz-utils \
        qemu-aarch64-static:qemu-user-static
    rm -rf "$WORK"
    mkdir -p "$WORK"
    install_system "$WORK/debian" # left as it is, for `make test-pi` to compare with
    echo "Writing the card"
    boot_files "$WORK/debian" "$WORK/boot"
    cp -al "$WORK/debian" "$WORK/root"
    make_appliance "$WORK/root"

    partition "${BOOT[@]}" c "${DRIVE[@]}" c "${SYSTEM[@]}" 83 "${MATCHES[@]}" 83
    place_fat PI-BOOT "$WORK/boot" "${BOOT[@]}"
    place_fat DICETABLE "$WORK/root/usr/share/dicetable/drive" "${DRIVE[@]}"
    # Of the kernel's decompressors LZ4 costs a start the least.
    mksquashfs "$WORK/root" "$WORK/system" -quiet -no-progress -all-root -no-xattrs -comp lz4 -b 32K
    place "$WORK/system" "${SYSTEM[@]}"
    truncate --size "${MATCHES[1]}M" "$WORK/matches"
    sh "$HERE/card.sh" format "$WORK/matches"
    place "$WORK/matches" "${MATCHES[@]}"

    xz --threads=0 -1 --stdout "$WORK/card.img" >"$WORK/card.img.xz"
    mv "$WORK/card.img.xz" "$OUT/dicetable.img.xz"
    du -h "$OUT/dicetable.img.xz"
}

[[ ${BASH_SOURCE[0]} != "$0" ]] || main
