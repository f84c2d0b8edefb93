# Sourced by ./play, ./check and the packaging scripts, with $root set to the checkout.
# use_venv NAME EXTRAS makes .venv-NAME on first use, or after pyproject.toml changes, and sets $python.

fail() {
    echo "$1" >&2
    exit 1
}

find_python() {
    for candidate in python3 python python3.14 python3.13 python3.12 python3.11; do
        if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            return
        fi
    done
    fail "Golf Cards needs Python 3.11 or later, and none is on the PATH."
}

venv_python() {
    python="$venv/bin/python"
    [ -d "$venv/Scripts" ] && python="$venv/Scripts/python"
    return 0
}

use_venv() {
    venv="$root/.venv-$1"
    venv_python
    # The install points at this folder, so a moved checkout needs a new one too.
    stamp="$root $(cksum <"$root/pyproject.toml")"
    if [ "$(cat "$venv/stamp" 2>/dev/null)" = "$stamp" ] && [ -x "$python" ]; then
        return
    fi
    find_python
    echo "Setting up $venv (only once)..." >&2
    "$candidate" -m venv --clear "$venv" >&2 ||
        fail "Python could not make a virtual environment. On Debian and Ubuntu, install python3-venv."
    venv_python
    (cd "$root" && "$python" -m pip install --quiet --disable-pip-version-check --editable ".$2") >&2 ||
        fail "The libraries could not be installed. The first run needs to reach a package index."
    echo "$stamp" >"$venv/stamp"
}
