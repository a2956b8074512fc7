/*
 * SPDX-License-Identifier: GPL-2.0-or-later
 *
 * Fills the gaps in QEMU's Raspberry Pis, so that the image's device trees boot unedited.
 * Like header.c, this is test code that is compiled into QEMU.
 */

#include "qemu/osdep.h"

#include "board.h"
#include "hw/arm/bcm2838_peripherals.h"
#include "hw/arm/raspberrypi-fw-defs.h"
#include "hw/arm/raspi_platform.h"
#include "hw/misc/bcm2835_mbox_defs.h"
#include "hw/misc/unimp.h"

/* From the kernel's bcm2711.dtsi. */
enum { GIC_GPIO = 113, GIC_I2C = 117, GIC_SPI = 118 };
/* Offsets in a firmware request with one tag, and the number of the expander's first pin. */
enum { TAG = 8, PIN = 20, STATE = 24, FIRST_EXPANDER_PIN = 128 };

static BCM2835PropertyState *firmware;
static ExpanderListener *on_expander;

static uint64_t read_mailbox(void *opaque, hwaddr offset, unsigned size)
{
    return firmware->iomem.ops->read(firmware, offset, size);
}

/*
 * Accepts requests for the GPIO expander, which drives the 3 B's green LED and the power of the
 * Pi 4's SD card. The firmware reports success by zeroing the pin's number.
 */
static void write_mailbox(void *opaque, hwaddr offset, uint64_t value, unsigned size)
{
    AddressSpace *memory = &firmware->dma_as;
    hwaddr request = value & ~0xf;

    firmware->iomem.ops->write(firmware, offset, value, size);
    if (offset != MBOX_AS_DATA) {
        return;
    }
    switch (ldl_le_phys(memory, request + TAG)) {
    case RPI_FWREQ_SET_GPIO_STATE:
        on_expander(ldl_le_phys(memory, request + PIN) - FIRST_EXPANDER_PIN,
                    ldl_le_phys(memory, request + STATE));
        /* fall through */
    case RPI_FWREQ_GET_GPIO_STATE:
    case RPI_FWREQ_GET_GPIO_CONFIG:
    case RPI_FWREQ_SET_GPIO_CONFIG:
        stl_le_phys(memory, request + PIN, 0);
    }
}

static void add_expander(BCMSocPeripheralBaseState *chip, ExpanderListener *listener)
{
    static MemoryRegion mailbox;
    static const MemoryRegionOps mailbox_ops = {
        .read = read_mailbox,
        .write = write_mailbox,
        .endianness = DEVICE_NATIVE_ENDIAN,
    };

    firmware = &chip->property;
    on_expander = listener;
    memory_region_init_io(&mailbox, NULL, &mailbox_ops, NULL, "expander", 0x10);
    memory_region_add_subregion(&firmware->iomem, 0, &mailbox);
}

static Gpio complete_pi_3(BCM2835PeripheralState *chip)
{
    DeviceState *interrupts = DEVICE(&BCM_SOC_PERIPHERALS_BASE(chip)->ic);

    /* The Zero 2 W's power driver panics unless these registers answer. */
    create_unimplemented_device("bus bridges", 0x3f00a000, 0x24);
    return (Gpio){
        &chip->gpio.iomem,
        qdev_get_gpio_in_named(interrupts, BCM2835_IC_GPU_IRQ, INTERRUPT_GPIO0),
    };
}

static Gpio complete_pi_4(BCM2838PeripheralState *chip)
{
    BCMSocPeripheralBaseState *buses = BCM_SOC_PERIPHERALS_BASE(chip);
    DeviceState *gic = DEVICE(chip); /* QEMU has moved the GIC's inputs to this device */

    /* The driver of HDMI's interrupt controller panics unless these registers answer. */
    create_unimplemented_device("hdmi", 0xfef00000, 0x10000);
    /* QEMU wires the SD slot and both buses as on a Pi 3. */
    sdbus_reparent_card(&chip->gpio.sdbus, &chip->emmc2.sdbus);
    qdev_connect_gpio_out(DEVICE(&buses->orgated_i2c_irq), 0, qdev_get_gpio_in(gic, GIC_I2C));
    sysbus_connect_irq(SYS_BUS_DEVICE(&buses->spi[0]), 0, qdev_get_gpio_in(gic, GIC_SPI));
    return (Gpio){&chip->gpio.iomem, qdev_get_gpio_in(gic, GIC_GPIO)};
}

Gpio complete_board(ExpanderListener *listener)
{
    Object *chip = object_resolve_path("/machine/soc/peripherals", NULL);

    add_expander(BCM_SOC_PERIPHERALS_BASE(chip), listener);
    if (object_dynamic_cast(chip, TYPE_BCM2838_PERIPHERALS)) {
        return complete_pi_4(BCM2838_PERIPHERALS(chip));
    }
    return complete_pi_3(BCM2835_PERIPHERALS(chip));
}
