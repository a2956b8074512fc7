/* SPDX-License-Identifier: GPL-2.0-or-later */

#ifndef DICETABLE_BOARD_H
#define DICETABLE_BOARD_H

#include "exec/memory.h"

/* The GPIO controller of whichever Pi is being emulated. */
typedef struct {
    MemoryRegion *registers;
    qemu_irq interrupt;
} Gpio;

/* Called when the guest sets one of the eight pins of the firmware's GPIO expander. */
typedef void ExpanderListener(int pin, bool level);

/* Adds the hardware that Debian's device trees describe and QEMU lacks. Call it once. */
Gpio complete_board(ExpanderListener *listener);

#endif
