"""An SD card as a file, and what a PC or the Pi's firmware can do with it."""

import hashlib
import os
import shutil
import struct
import subprocess
from contextlib import suppress

from tests.systemd.guest import PATIENCE, tool

BOOT, DRIVE, SYSTEM, MATCHES = range(4)
SIZE = 2 << 30  # QEMU takes only powers of two
BLOCK = 4096  # of the matches' partition, and the save file's page


class SdCard:
    def __init__(self, path):
        self.path = path

    @classmethod
    def flashed(cls, image, path):
        command = ["xz", "--decompress", "--stdout", image]
        with path.open("wb") as file:
            subprocess.run(command, stdout=file, check=True, timeout=PATIENCE)
        assert path.stat().st_size < 1.9e9, "an SD card sold as 2 GB may hold no more"
        os.truncate(path, SIZE)
        return cls(path)

    def copy(self, path):
        tool("cp", "--sparse=always", self.path, path)
        return SdCard(path)

    def extent(self, partition):
        """A partition's start and size, in bytes."""
        entry = self.bytes_at(446 + 16 * partition, 16)
        return [512 * sectors for sectors in struct.unpack("<8xII", entry)]

    def bytes_at(self, start, count):
        with self.path.open("rb") as file:
            return os.pread(file.fileno(), count, start)

    def overwrite(self, partition, data, at=0):
        with self.path.open("r+b") as file:
            os.pwrite(file.fileno(), data, self.extent(partition)[0] + at)

    def zero_block(self, name, number):
        """Spoil one block of a file on the matches' partition, as a worn SD card might."""
        start = self.extent(MATCHES)[0]
        block = int(tool("debugfs", "-R", f"bmap {name} {number}", f"{self.path}?offset={start}"))
        assert block, f"{name} has no block {number}"
        self.overwrite(MATCHES, bytes(BLOCK), at=block * BLOCK)

    def fixed_parts(self):
        """A digest of the parts that must never change: all but the drive and the matches."""
        digest = hashlib.sha256(self.bytes_at(0, self.extent(DRIVE)[0]))
        digest.update(self.bytes_at(*self.extent(SYSTEM)))
        return digest.hexdigest()

    def _mtools(self, name, *arguments, partition=DRIVE, **options):
        return tool(name, "-i", f"{self.path}@@{self.extent(partition)[0]}", *arguments, **options)

    def files(self):
        listed = self._mtools("mdir", "-b", "::").decode().splitlines()
        return sorted(line.removeprefix("::/") for line in listed)

    def read(self, name, partition=DRIVE):
        return self._mtools("mtype", f"::{name}", partition=partition)

    def write(self, name, data, partition=DRIVE):
        self._mtools("mcopy", "-D", "o", "-", f"::{name}", partition=partition, input=data)

    def state_folder(self):
        """A copy of the service's state folder, as the next boot would find it."""
        copy, folder = self.path.with_suffix(".matches"), self.path.with_suffix(".state")
        self._copy(MATCHES, copy)
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        replay_journal = ["e2fsck", "-y", "-E", "journal_only", copy]
        subprocess.run(replay_journal, capture_output=True, timeout=PATIENCE)
        tool("debugfs", "-R", f"rdump / {folder.name}", copy.name, cwd=folder.parent)
        return folder

    def _copy(self, partition, target):
        """Copy a partition to a sparse file. Skipping the holes saves nearly all the work."""
        start, size = self.extent(partition)
        with self.path.open("rb") as file, target.open("wb") as copy, suppress(OSError):
            copy.truncate(size)
            end = start
            while (at := os.lseek(file.fileno(), end, os.SEEK_DATA)) < start + size:
                end = min(os.lseek(file.fileno(), at, os.SEEK_HOLE), start + size)
                os.pwrite(copy.fileno(), os.pread(file.fileno(), end - at, at), at - start)
