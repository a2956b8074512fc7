#!/bin/bash
# The boot check: `sudo make test-boot`. docs/system.md says what it does and does not prove.
# The installer and power-off run inside the guest, never on this machine.
set -euo pipefail
cd "$(dirname "$0")/../../.."

for tool in mmdebstrap qemu-system-x86_64 dpkg-scanpackages mke2fs systemctl cc git; do
    command -v $tool >/dev/null || {
        echo "$tool is missing: apt install mmdebstrap qemu-system-x86 dpkg-dev e2fsprogs systemd gcc git" >&2
        exit 1
    }
done

read -ra packages < <(sed -n 's/^PACKAGES=(\(.*\))$/\1/p' systemd/install.sh)
image=build/boot/image-$({ cat tests/systemd/{boot/image.sh,obey.py} && echo "${packages[@]}"; } | sha256sum | cut -c-12)
if [[ ! -f $image/disk.img ]]; then
    ((EUID == 0)) || { echo "building the guest needs root: run this with sudo" >&2 && exit 1; }
    echo "Building the guest, once; see build/boot/image.log"
    rm -rf build/boot/image-*
    mkdir -p build/boot
    bash tests/systemd/boot/image.sh "$image" "${packages[@]}" &>build/boot/image.log
fi
exec "$PYTHON" -m tests.systemd.boot.check "$image" build/boot/run
