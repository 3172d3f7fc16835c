# Sourced by the other scripts, from the project's root: the programs that tests and benchmarks need.

skipped() {
  echo "Skipped $1. $2" >&2
  # Under CI a skip is a failure.
  [ -z "${CI:-}" ]
}

# Installs what is missing where it can. Whatever needs the rest says so, and how to get it.
ensure_tools() {
  export PATH="$PATH:$PWD/.tools/bin"
  local packages=()
  has initdb || compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null || packages+=(postgresql)
  has chromium || has chromium-browser || has google-chrome ||
    packages+=(chromium fonts-noto-core fonts-noto-color-emoji)
  has pgbouncer || [ -x /usr/sbin/pgbouncer ] || packages+=(pgbouncer)
  has npm || packages+=(nodejs npm)
  has git || packages+=(git)
  [ ${#packages[@]} = 0 ] || apt_install "${packages[@]}"
  # It only makes the browser tests faster, and not every distribution has it.
  if ! has chromium-headless-shell && apt-cache show chromium-headless-shell &>/dev/null; then
    apt_install chromium-headless-shell
  fi
  # Debian's Caddy is too old to keep a room's sockets on one node, and its nginx starts a service.
  if ! { [ -x .tools/bin/caddy ] && [ -x .tools/bin/nginx ]; } && has micromamba; then
    echo "Installing Caddy, Compose and nginx into .tools ..." >&2
    micromamba create --yes --quiet --prefix "$PWD/.tools" --channel conda-forge \
      'caddy>=2.11.2' docker-compose nginx >/dev/null || echo "Could not install them." >&2
  fi
}

# What only `scripts/test --slow` needs.
ensure_slow_tools() {
  has buildah && has mmdebstrap || apt_install buildah mmdebstrap
  has firefox-esr || has firefox || apt_install firefox-esr
  has WebKitWebDriver && has Xvfb || apt_install webkit2gtk-driver xvfb
}

apt_install() {
  [ "$(id -u)" = 0 ] && has apt-get || return 0
  echo "Installing $* ..." >&2
  { apt-get update -qq &&
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
  } >/dev/null || echo "Could not install them." >&2
}

# For the package.json in $1, or in the root.
ensure_node_modules() {
  local folder=${1:-.}
  if ! cmp -s "$folder/package-lock.json" "$folder/node_modules/installed.json"; then
    npm ci --prefix "$folder" --silent --no-audit --no-fund
    cp "$folder/package-lock.json" "$folder/node_modules/installed.json"
  fi
}

has() {
  command -v "$1" >/dev/null
}
