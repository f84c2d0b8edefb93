# Sourced by ./play, ./check and the packaging scripts, with $root set to the checkout.
# use_venv NAME EXTRAS sets $python, and makes .venv-NAME if it is missing or out of date.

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

# What an environment depends on: the checkout's place, its libraries, and Python's version but for the patch.
# The environment only links to the system's Python, so an upgrade leaves it without its libraries.
venv_stamp() {
    version=$("$python" -V 2>/dev/null) || version=none
    echo "$root $(cksum <"$root/pyproject.toml") ${version%.*}"
}

use_venv() {
    venv="$root/.venv-$1"
    venv_python
    if [ "$(cat "$venv/stamp" 2>/dev/null)" = "$(venv_stamp)" ]; then
        return
    fi
    find_python
    echo "Setting up $venv (only once)..." >&2
    "$candidate" -m venv --clear "$venv" >&2 ||
        fail "Python could not make a virtual environment. On Debian and Ubuntu, install python3-venv."
    venv_python
    (cd "$root" && "$python" -m pip install --quiet --disable-pip-version-check --editable ".$2") >&2 ||
        fail "The libraries could not be installed. The first run needs to reach a package index."
    venv_stamp >"$venv/stamp"
}
