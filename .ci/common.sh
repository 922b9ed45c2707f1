# What .ci/run and .ci/release share.
set -euo pipefail
cd "$(dirname "$0")/.."
export CI=1

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Installs, on Debian and as root, those of these that are missing: chromium, headless-shell, firefox, webkit and xvfb.
install_missing() {
  local name packages=()
  for name in "$@"; do
    case $name in
      chromium) command -v "${CHROMIUM:-chromium}" >/dev/null || packages+=(chromium) ;;
      headless-shell) command -v "${CHROMIUM:-chromium-headless-shell}" >/dev/null || packages+=(chromium-headless-shell) ;;
      firefox) command -v "${FIREFOX:-firefox-esr}" firefox >/dev/null || packages+=(firefox-esr) ;;
      webkit) command -v WebKitWebDriver >/dev/null || packages+=(webkit2gtk-driver) ;;
      xvfb) command -v xvfb-run >/dev/null || packages+=(xvfb xauth) ;;
    esac
  done
  if ((${#packages[@]})); then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${packages[@]}" >/dev/null
  fi
}

# Every check installs this tarball, where by itself it would build one.
export ARCADE_TARBALL=$scratch/package.tgz

build_tarball() {
  npm pack --loglevel warn --pack-destination "$scratch"
  mv "$scratch"/timecapsule-arcade-*.tgz "$ARCADE_TARBALL"
}

# Runs two functions at once, and fails if either does. The second's output comes after the first's.
side_by_side() {
  local first second status=0
  "$1" &
  first=$!
  "$2" >"$scratch/log" 2>&1 &
  second=$!
  wait $first || { status=$?; echo "$1 failed."; }
  wait $second || { status=$?; echo "$2 failed." >>"$scratch/log"; }
  cat "$scratch/log"
  return $status
}
