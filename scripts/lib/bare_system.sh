# shellcheck shell=bash
# A minimal Debian with one ordinary user, and a screen for it. It needs root.

# make_system FOLDER RELEASE: one that is there is reused.
make_system() {
    system=$1
    [ -d "$system/etc" ] || debootstrap --variant=minbase "$2" "$system" >&2
    inside sh -c 'id pupil >/dev/null 2>&1 || useradd --create-home pupil; chmod 700 /home/pupil'
    rm -rf "$system"/home/pupil/.{local,cache}
}

# inside [NAME=VALUE]... COMMAND...: /media is mounted with $media_options, as a stick would be.
# The mounts are private to each command, and vanish with it.
inside() {
    # shellcheck disable=SC2016 # The inner shell expands these.
    unshare --mount sh -c 'mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev" &&
        mount --bind -o "$1" "$0/media" "$0/media" && shift && exec "$@"' \
        "$system" "${media_options:-rw}" chroot "$system" env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin LANG=C.UTF-8 "$@"
}

as_pupil() {
    inside "DISPLAY=$DISPLAY" XDG_RUNTIME_DIR=/home/pupil runuser -u pupil -- timeout 120 "$@"
}

start_screen() {
    local number
    scratch=$(mktemp -d)
    mkfifo "$scratch/display"
    Xvfb -displayfd 3 -screen 0 1024x768x24 -nolisten tcp -noreset 3>"$scratch/display" 2>/dev/null &
    screen=$!
    trap 'kill "$screen"; rm -r "$scratch"' EXIT
    read -r number <"$scratch/display"
    export DISPLAY=:$number
}

# play_all SAVES PROGRAM...: plays each game in Bengali with sound on, and visits every view and tool.
# It expects the game's save in that folder of the system, and no warning.
play_all() {
    local saves=$system$1 game keys program
    shift
    rm -rf "$saves"
    while read -r game keys; do
        as_pupil "$@" --game "$game" --seed 8 --lang bn 2>"$scratch/warnings" </dev/null &
        program=$!
        timeout 60 xdotool search --sync --onlyvisible --class glassbox >/dev/null
        # shellcheck disable=SC2086 # Each key is a word.
        xdotool sleep 1 key --delay 400 ctrl+m $keys F3 F4 F1 ctrl+{4..7} ctrl+q
        # A system with no sound server, and none of X11's tables of accents, says so.
        if ! wait "$program" || grep -v '^PulseAudioService\|^qt.xkb.compose' "$scratch/warnings" >&2 ||
            [ ! -s "$saves/$game.json" ]; then
            say "$game failed. $(cat "$scratch/warnings")"
            exit 1
        fi
        say "$game was played, and saved in ${saves#"$system"}."
    done <<<$'pet b t s\nhilo 3 2 Return\nannalyn k a d 4'
}
