# Sourced by the other scripts, from the project's root.

# Makes .venv hold the pinned versions of requirements/$1.txt, and the checkout itself.
ensure_venv() {
  local pins="requirements/$1.txt" stamp=".venv/$1.installed" python
  # An attempt that failed leaves a Python without pip.
  if [ ! -x .venv/bin/python ] || [ ! -e .venv/bin/pip ]; then
    python=$(find_python)
    echo "Making a virtual environment in .venv ..." >&2
    "$python" -m venv --clear .venv
  fi
  if ! { cat "$pins" pyproject.toml; pwd; } | cmp -s - "$stamp"; then
    echo "Installing the pinned packages into .venv ..." >&2
    .venv/bin/python -m pip install --quiet --disable-pip-version-check -r "$pins"
    .venv/bin/python -m pip install --quiet --disable-pip-version-check --no-deps --editable .
    { cat "$pins" pyproject.toml; pwd; } >"$stamp"
  fi
  export PATH="$PWD/.venv/bin:$PATH"
}

# The system's comes first. One that pyenv has built is not optimized, and takes 40% longer.
find_python() {
  local name
  for name in ${PYTHON:-/usr/bin/python3 python3 python3.14 python3.13 python3.12 python3.11 python}; do
    if "$name" -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      echo "$name"
      return
    fi
  done
  echo "Kaadi needs Python 3.11 or later, with its venv module, and found none." >&2
  return 1
}
