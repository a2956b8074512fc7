#!/bin/sh
# Unmutes the sound card numbered $1 and turns it fully up, as udev finds it. Nobody can log in to
# the image to do that, and the box sets its loudness in the voice. Inputs are left alone, since
# turning one up would feed it to the speaker.
amixer --card "$1" scontrols |
    sed -En '/Mic|Line|Sidetone|Gain/d; s/^Simple mixer control (.*)/sset \1 playback 100% unmute/p' |
    amixer --card "$1" --quiet --stdin
