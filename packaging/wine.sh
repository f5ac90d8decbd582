#!/usr/bin/env bash
# The Windows build, on Debian. It needs micromamba, and these packages:
#   wine wine64 xvfb xauth binutils-mingw-w64-x86-64
#
#   wine.sh build           makes dist/Brawler-VERSION-windows.zip
#   wine.sh test [ARG …]    runs pytest with the Windows Python
#   wine.sh run PROGRAM …   runs a Windows program; `python` is the one that built it
#
# All that it installs goes in build/wine. With no DISPLAY, it makes a virtual one.
set -euo pipefail
[ -n "${DISPLAY:-}" ] || exec xvfb-run --auto-servernum "$0" "$@"

root="$(cd "$(dirname "$0")/.." && pwd)"
home="$root/build/wine"
python="$home/python"
system32="$home/prefix/drive_c/windows/system32"
export WINEPREFIX="$home/prefix" WINEARCH=win64 WINEDEBUG=-all LC_ALL=C.UTF-8
export WINEPATH="Z:$python;Z:$python/Library/bin"
# numpy needs more of the C runtime than Wine's has. The rest would open dialogs, and wait.
export WINEDLLOVERRIDES="ucrtbase=n,b;mscoree,mshtml,winedbg.exe,winemenubuilder.exe="

# Python under Wine fails to start if a standard stream is a file or is closed.
run() { : | wine "$@" 2> >(cat >&2) | cat; }

install_python() {
    rm -rf "$home"
    # Later Pythons ask Windows for its version in a way that Wine 8 lacks.
    micromamba create --quiet --yes --root-prefix "$home/mamba" --prefix "$python" \
        --platform win-64 --override-channels --channel conda-forge python=3.11
    rm -rf "${python:?}/lib" "${python:?}/bin" "$home/mamba"  # Linux's folders would hide Lib.
    run winecfg -v win10 2>/dev/null
    cp --remove-destination "$python/ucrtbase.dll" "$system32"
    # Libraries in Rust take random bytes from a DLL that Wine 8 lacks. This one passes the call on.
    printf 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$home/random.def"
    x86_64-w64-mingw32-ld --dll --entry 0 "$home/random.def" -o "$system32/bcryptprimitives.dll"
    touch "$home/ready"
}

# Its first argument names the game's extras, and the rest are other packages.
install_game() {
    [ -e "$home/ready" ] || install_python
    rm -rf "$home/wheel" "$python/Lib/site-packages"
    python3 -m pip wheel --quiet --no-deps --wheel-dir "$home/wheel" "$root"
    # pip judges markers by this system, so what only Windows needs is named.
    python3 -m pip install --quiet --no-compile --target "$python/Lib/site-packages" \
        --platform win_amd64 --python-version 3.11 --only-binary :all: \
        "$(echo "$home"/wheel/*.whl)$1" colorama "${@:2}"
}

case "${1:-}" in
    build)
        install_game "" pyinstaller pefile pywin32-ctypes
        run python "$root/packaging/build.py"
        ;;
    test)
        install_game "[dev]" tzdata
        # Wine's Direct3D needs a GPU.
        cd "$root" && SDL_RENDER_DRIVER=software run python -m pytest "${@:2}"
        ;;
    run) run "${@:2}" ;;
    *) sed -n '2,9s/^# \?//p' "$0" >&2 && exit 2 ;;
esac
