# Sourced by the scripts that run the game as a player would, with sound.
# shellcheck shell=bash
need_packages xvfb xauth python3-xlib dbus-daemon pulseaudio libasound2-plugins

# Takes a Python module and its arguments.
# The home, the display, the bus and the sound server are private, so a real desktop is left alone.
on_desktop_with_sound() (
    HOME=$(mktemp -d)
    trap 'kill "${sound_server:-}" 2>/dev/null; rm -rf "$HOME"' EXIT
    unset WAYLAND_DISPLAY XDG_CONFIG_HOME XDG_CACHE_HOME XDG_DATA_HOME SLINT_BACKEND
    export XDG_RUNTIME_DIR=$HOME GSETTINGS_BACKEND=memory PULSE_SERVER=unix:$HOME/sound ALSA_CONFIG_PATH=$HOME/alsa.conf
    echo 'pcm.!default { type pulse }' >"$ALSA_CONFIG_PATH"
    pulseaudio -n --use-pid-file=no --exit-idle-time=-1 --realtime=no --high-priority=no --log-target=null \
        -L 'module-null-sink rate=48000 norewinds=1' -L "module-native-protocol-unix socket=$HOME/sound" 2>/dev/null &
    sound_server=$!
    on_private_desktop 1280x720 "$@"
)
