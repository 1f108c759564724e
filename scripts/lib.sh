# shellcheck shell=bash
# What the scripts have in common. Sourcing this moves to the top of the checkout.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

step() { printf '\n== %s\n' "$*" >&2; }

fail() {
	printf '%s: %s\n' "$(basename "$0")" "$*" >&2
	exit 1
}

has() { command -v "$1" >/dev/null; }

as_root() {
	if ((EUID == 0)); then
		"$@"
	elif has sudo; then
		sudo "$@"
	else
		fail "there is no sudo; as root, run: $*"
	fi
}

# install_packages installs those of the Debian packages that are missing.
# Other systems are left alone: docs/install.md says what they need.
install_packages() {
	has apt-get || return 0
	local package missing=()
	for package in "$@"; do
		[[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|[[:space:]])installed ]] ||
			missing+=("$package")
	done
	((${#missing[@]} > 0)) || return 0
	step "Installing ${missing[*]}"
	# One unreachable source among several need not stop the installation, and a
	# user without sudo must be told both commands.
	(as_root apt-get update -qq) >&2 || true
	as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
		-o DPkg::Lock::Timeout=300 "${missing[@]}" >&2
}

# What Fyne needs to build, and then to draw where there is no graphics card.
install_window_packages() {
	install_packages gcc libc6-dev pkg-config libgl1-mesa-dev libgl1-mesa-dri \
		libx11-dev libxcursor-dev libxi-dev libxinerama-dev libxrandr-dev libxxf86vm-dev
}

# need_command installs a package only if its command is not there by other means.
need_command() {
	has "$1" || install_packages "$2"
	has "$1" || fail "$1 is needed: see docs/install.md"
}

# version_flag tells the linker the commit, which Go itself leaves out under
# -buildvcs=false.
version_flag() {
	local commit
	[[ -e .git ]] && commit=$(git rev-parse HEAD 2>/dev/null) || return 0
	[[ -z $(git status --porcelain) ]] || commit+=+modified
	echo "-X sluice/internal/version.stamp=$commit"
}

has go || PATH=$PATH:/usr/local/go/bin
has go || fail "Go is needed: see https://go.dev/doc/install"

# Go fails to stamp the version where git distrusts the checkout's owner.
git rev-parse 2>/dev/null || export GOFLAGS="${GOFLAGS-} -buildvcs=false"

# Without their paths in what is built, all checkouts share one cache.
GOFLAGS="$(go env GOFLAGS) -trimpath"
export GOFLAGS
