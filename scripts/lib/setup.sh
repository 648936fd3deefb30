# shellcheck shell=bash
# What the scripts share: installing packages, and building. All of it speaks on standard error
# and leaves standard input alone, since those belong to the program that is run next.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build_dir=${BUILD_DIR:-$root/build}

say() {
    echo "$*" >&2
}

# packages_in LIST...: the Debian packages named in scripts/packages/LIST.txt.
packages_in() {
    local list
    for list in "$@"; do
        cat "$root/scripts/packages/$list.txt"
    done
}

list_needs() {
    say "Glassbox needs a C++20 compiler, CMake 3.25 and Qt 6.4 or later. Debian calls its packages:"
    printf '    %s\n' "$@" >&2
}

# need LIST...: installs what is missing of those lists.
need() {
    local wanted missing sudo=()
    mapfile -t wanted < <(packages_in "$@")
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        [ -x "$build_dir/glassbox" ] && return
        list_needs "${wanted[@]}"
        say "This system has no apt, so install their equivalents yourself. Trying with what is here."
        return
    fi

    mapfile -t missing < <(comm -23 <(printf '%s\n' "${wanted[@]}" | sort -u) \
        <(dpkg-query -W -f '${db:Status-Status} ${Package}\n' | sed -n 's/^installed //p' | sort -u))
    [ ${#missing[@]} -eq 0 ] && return

    [ "$(id -u)" -eq 0 ] || sudo=(sudo)
    say "Installing: ${missing[*]}"
    if ! { "${sudo[@]}" apt-get update -qq &&
        "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
            apt-get install -y -qq --no-install-recommends "${missing[@]}"; } </dev/null >&2; then
        say "They could not be installed; that takes root or sudo."
        list_needs "${missing[@]}"
        exit 1
    fi
}

# leave_sudo ARGS...: under sudo, starts the script again as the user, once the packages are in.
# Otherwise the build and the saves would belong to root.
leave_sudo() {
    if [ "$(id -u)" -eq 0 ] && [ "${SUDO_USER:-root}" != root ] &&
        runuser -u "$SUDO_USER" -- test -w "$root" -a \( ! -e "$build_dir" -o -w "$build_dir" \); then
        exec runuser -u "$SUDO_USER" -- "$0" "$@"
    fi
}

# configure [CMAKE_OPTION]...: CMAKE_OPTIONS in the environment adds more.
configure() {
    local options log
    read -ra options <<<"${CMAKE_OPTIONS:-}"
    options+=("$@")
    [ -f "$build_dir/CMakeCache.txt" ] || options+=(-G Ninja)
    if [ ${#options[@]} -gt 0 ] || [ ! -x "$build_dir/glassbox" ]; then
        log=$(cmake -S "$root" -B "$build_dir" "${options[@]}" 2>&1 </dev/null) || { say "$log"; exit 1; }
    fi
}

# build TARGET...: silent when there is nothing to do.
build() {
    NINJA_STATUS='[%f/%t] ' flock "$build_dir" cmake --build "$build_dir" -j "$(nproc)" --target "$@" </dev/null |
        sed -u '/no work to do\|Re-checking globbed/d' >&2
}
