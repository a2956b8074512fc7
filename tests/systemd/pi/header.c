/*
 * SPDX-License-Identifier: GPL-2.0-or-later
 *
 * What is wired to the 40 pins of an emulated Pi. This file is compiled into QEMU, whose licence it
 * therefore has. It is test code, and no part of the product.
 *
 * "header" gives GPIO 0 to 31 what QEMU's model lacks: inputs, pull resistors and edge
 * interrupts. "i2c-display" and "spi-display" take a display's bytes. All three talk to the test
 * through the header's character device, a line at a time.
 *
 *   In:   MICROSECONDS MASK    run for so long, then ground these pins and no others; 24 bytes
 *   Out:  NANOSECONDS done     the machine waits for such an order
 *         NANOSECONDS pins MASK
 *         NANOSECONDS i2c BYTES
 *         NANOSECONDS spi BYTES    led by 40 if the DC pin is high and else by 00, as on I2C
 *
 * Times are the guest's, in decimal. Masks and bytes are hexadecimal. In "pins", bits 0 to 55 are
 * GPIO levels, and bits 56 to 63 are those of the firmware's GPIO expander.
 */

#include "qemu/osdep.h"

#include "board.h"
#include "chardev/char-fe.h"
#include "hw/i2c/i2c.h"
#include "hw/irq.h"
#include "hw/qdev-properties-system.h"
#include "hw/qdev-properties.h"
#include "hw/ssi/ssi.h"
#include "qemu/timer.h"

/* Bank 0's registers, from "BCM2835 ARM Peripherals", section 6.1. */
enum { LEVEL = 0x34, EVENTS = 0x40, RISING = 0x4c, FALLING = 0x58, PULL = 0x94, PULL_CLOCK = 0x98 };
enum { OUTPUT = 1, PULL_UP = 2, PULLED_UP_AT_RESET = 0x1ff };
/* The Pi 4 has two bits for each pin's resistor instead. */
enum { PI_4_PULLS_0_TO_15 = 0xe4, PI_4_PULLS_16_TO_31 = 0xe8, PI_4_PULL_UP = 1 };
enum { FIRST_EXPANDER_BIT = 56 };
enum { ORDER_LENGTH = 24 };
enum { SPI_SELECT = 1 << 8, SPI_DC = 1 << 24 };

typedef struct {
    DeviceState parent;
    CharBackend test;
    Gpio gpio;
    MemoryRegion registers;
    QEMUTimer *timer;
    GString *message;
    bool lit;
    uint64_t pins, expander;
    uint32_t grounded, to_ground, pulled_up, pull, events, rising, falling;
} Header;

static Header *header; /* a Pi has one */

static void tell(const char *what, const char *value)
{
    g_autofree char *line =
        g_strdup_printf("%" PRId64 " %s %s\n", qemu_clock_get_ns(QEMU_CLOCK_VIRTUAL), what, value);

    qemu_chr_fe_write_all(&header->test, (uint8_t *)line, strlen(line));
}

static void take_byte(uint8_t byte)
{
    g_string_append_printf(header->message, "%02x", byte);
}

static void end_message(const char *bus)
{
    if (header->message->len) {
        tell(bus, header->message->str);
        g_string_truncate(header->message, 0);
    }
}

static uint64_t read_from_qemu(hwaddr offset)
{
    return header->gpio.registers->ops->read(header->gpio.registers->opaque, offset, 4);
}

/* The mask of the pins that are outputs. Each function register has three bits for ten pins. */
static uint64_t output_pins(void)
{
    uint64_t outputs = 0;

    for (int pin = 0, functions = 0; pin < FIRST_EXPANDER_BIT; pin++, functions >>= 3) {
        if (pin % 10 == 0) {
            functions = read_from_qemu(4 * (pin / 10));
        }
        outputs |= (uint64_t)((functions & 7) == OUTPUT) << pin;
    }
    return outputs;
}

/* Works out every pin's level, raises the interrupt for edges, and tells the test of changes. */
static void settle(void)
{
    uint64_t outputs = output_pins();
    uint64_t driven = read_from_qemu(LEVEL) | read_from_qemu(LEVEL + 4) << 32;
    uint64_t floating_high = header->pulled_up & ~header->grounded;
    uint64_t pins = (outputs & driven) | (~outputs & floating_high) | header->expander;
    uint64_t changed = pins ^ header->pins;

    header->pins = pins;
    header->events |= changed & ((pins & header->rising) | (~pins & header->falling));
    qemu_set_irq(header->gpio.interrupt, header->events != 0);
    if (changed & pins & SPI_SELECT) {
        end_message("spi");
    }
    if (changed) {
        g_autofree char *mask = g_strdup_printf("%" PRIx64, pins);
        tell("pins", mask);
    }
}

static void set_expander_pin(int pin, bool level)
{
    header->expander = deposit64(header->expander, FIRST_EXPANDER_BIT + pin, 1, level);
    settle();
}

static uint64_t read_register(void *opaque, hwaddr offset, unsigned size)
{
    switch (offset) {
    case LEVEL:
        return (uint32_t)header->pins;
    case EVENTS:
        return header->events;
    case RISING:
        return header->rising;
    case FALLING:
        return header->falling;
    default:
        return read_from_qemu(offset);
    }
}

static void write_register(void *opaque, hwaddr offset, uint64_t value, unsigned size)
{
    switch (offset) {
    case EVENTS:
        header->events &= ~value;
        break;
    case RISING:
        header->rising = value;
        break;
    case FALLING:
        header->falling = value;
        break;
    case PULL:
        header->pull = value;
        break;
    case PULL_CLOCK:
        header->pulled_up &= ~value;
        header->pulled_up |= header->pull == PULL_UP ? value : 0;
        break;
    case PI_4_PULLS_0_TO_15:
    case PI_4_PULLS_16_TO_31:
        for (int n = 0; n < 16; n++) {
            int pin = offset == PI_4_PULLS_0_TO_15 ? n : 16 + n;
            bool up = extract32(value, 2 * n, 2) == PI_4_PULL_UP;

            header->pulled_up = deposit32(header->pulled_up, pin, 1, up);
        }
        /* fall through */
    default:
        header->gpio.registers->ops->write(header->gpio.registers->opaque, offset, value, size);
    }
    settle();
}

static const MemoryRegionOps register_ops = {
    .read = read_register,
    .write = write_register,
    .endianness = DEVICE_NATIVE_ENDIAN,
};

/* The whole machine stands still until the test has given its next order. */
static void next_order(void *opaque)
{
    char order[ORDER_LENGTH + 1] = "";
    int64_t wait;

    header->grounded = header->to_ground;
    settle();
    tell("done", "");
    if (qemu_chr_fe_read_all(&header->test, (uint8_t *)order, ORDER_LENGTH) != ORDER_LENGTH ||
        sscanf(order, "%" SCNd64 " %" SCNx32, &wait, &header->to_ground) != 2) {
        _exit(1); /* the test has gone */
    }
    timer_mod(header->timer, qemu_clock_get_us(QEMU_CLOCK_VIRTUAL) + wait);
}

static void realize_header(DeviceState *device, Error **error)
{
    header = (Header *)device;
    header->gpio = complete_board(set_expander_pin);
    header->pins = header->pulled_up = PULLED_UP_AT_RESET;
    header->message = g_string_new("");
    header->timer = timer_new_us(QEMU_CLOCK_VIRTUAL, next_order, NULL);
    timer_mod(header->timer, 1);
    /* Laid over QEMU's own registers, to which it passes what it does not model. */
    memory_region_init_io(&header->registers, OBJECT(device), &register_ops, NULL, "header", 0x100);
    memory_region_add_subregion(header->gpio.registers, 0, &header->registers);
}

static void define_header(ObjectClass *class, void *data)
{
    static const Property properties[] = {DEFINE_PROP_CHR("chardev", Header, test)};

    DEVICE_CLASS(class)->realize = realize_header;
    device_class_set_props(DEVICE_CLASS(class), properties);
}

static int i2c_byte(I2CSlave *display, uint8_t byte)
{
    take_byte(byte);
    return 0;
}

static int i2c_start_or_stop(I2CSlave *display, enum i2c_event event)
{
    const char *message = header->message->str;

    if (!strcmp(message, "00ae") || !strcmp(message, "00af")) {
        header->lit = message[3] == 'f';
    }
    end_message("i2c");
    return 0;
}

/* Follows "display off" and "display on", as long as each is sent by itself. */
static uint8_t i2c_status(I2CSlave *display)
{
    return header->lit ? 0x03 : 0x43;
}

static void define_i2c_display(ObjectClass *class, void *data)
{
    I2C_SLAVE_CLASS(class)->send = i2c_byte;
    I2C_SLAVE_CLASS(class)->recv = i2c_status;
    I2C_SLAVE_CLASS(class)->event = i2c_start_or_stop;
}

static uint32_t spi_byte(SSIPeripheral *display, uint32_t byte)
{
    if (!(header->pins & SPI_SELECT)) {
        if (!header->message->len) {
            take_byte(header->pins & SPI_DC ? 0x40 : 0x00);
        }
        take_byte(byte);
    }
    return 0;
}

static void realize_spi_display(SSIPeripheral *display, Error **error)
{
    /* QEMU requires this callback, though there is nothing to set up. */
}

static void define_spi_display(ObjectClass *class, void *data)
{
    SSI_PERIPHERAL_CLASS(class)->realize = realize_spi_display;
    SSI_PERIPHERAL_CLASS(class)->transfer = spi_byte;
}

static const TypeInfo types[] = {
    {"header", TYPE_DEVICE, .instance_size = sizeof(Header), .class_init = define_header},
    {"i2c-display", TYPE_I2C_SLAVE, .class_init = define_i2c_display},
    {"spi-display", TYPE_SSI_PERIPHERAL, .class_init = define_spi_display},
};

DEFINE_TYPES(types)
