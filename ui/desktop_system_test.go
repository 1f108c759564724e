//go:build desktop && ci

package ui

import (
	"bufio"
	"errors"
	"image"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/godbus/dbus/v5"
	"github.com/rymdport/portal/settings/appearance"

	"sluice/internal/palette"
)

func TestWithoutOpenGLTheRealWindowSaysWhatToDo(t *testing.T) {
	u := newUser(t, "-extension", "GLX")
	said, err := u.display.Run(u.env, u.program)
	if exit := new(exec.ExitError); !errors.As(err, &exit) || exit.ExitCode() != 1 {
		t.Errorf("it ended with %v", err)
	}
	for _, words := range []string{"needs OpenGL", "graphics driver", "sluice run FILE"} {
		if !strings.Contains(said, words) {
			t.Errorf("%q is not in %q", words, said)
		}
	}
}

func TestTheRealWindowFollowsTheSystemsTheme(t *testing.T) {
	u := newUser(t)
	u.start()
	u.awaitTheme("light, on a system that has no theme", palette.Light)
	u.Keys("ctrl+q")
	u.AwaitExit()

	desktop := startPortal(t, appearance.Dark)
	u.env = append(u.env, "DBUS_SESSION_BUS_ADDRESS="+desktop.address)
	u.start()
	u.awaitTheme("dark at the start", palette.Dark)
	desktop.set(t, appearance.Light)
	u.awaitTheme("the change to light", palette.Light)
	desktop.set(t, appearance.Dark)
	u.awaitTheme("the change to dark", palette.Dark)
}

// awaitTheme looks at the foot of the shelf.
func (u *user) awaitTheme(what string, want *palette.Palette) {
	u.t.Helper()
	surface := string([]byte{want.Surface.R, want.Surface.G, want.Surface.B})
	u.Picture(what, image.Rect(0, screen.Y-1, 1, screen.Y), func(pixel string) bool { return pixel == surface })
}

const (
	portalPath     = "/org/freedesktop/portal/desktop"
	portalSettings = "org.freedesktop.portal.Settings"
)

// portal stands in for a desktop's settings, on a message bus of its own.
type portal struct {
	address string
	bus     *dbus.Conn
	scheme  atomic.Uint32
}

func startPortal(t *testing.T, scheme appearance.ColorScheme) *portal {
	daemon := exec.CommandContext(t.Context(), "dbus-daemon", "--session", "--nofork", "--print-address",
		"--address=unix:path="+filepath.Join(t.TempDir(), "bus"))
	told, err := daemon.StdoutPipe()
	must(t, err)
	must(t, daemon.Start())
	t.Cleanup(func() { _ = daemon.Wait() })
	address, err := bufio.NewReader(told).ReadString('\n')
	must(t, err)

	p := &portal{address: strings.TrimSpace(address)}
	p.scheme.Store(uint32(scheme))
	p.bus, err = dbus.Connect(p.address, dbus.WithContext(t.Context()))
	must(t, err)
	must(t, p.bus.Export(p, portalPath, portalSettings))
	_, err = p.bus.RequestName("org.freedesktop.portal.Desktop", dbus.NameFlagDoNotQueue)
	must(t, err)
	return p
}

// ReadOne answers the program.
func (p *portal) ReadOne(_, _ string) (dbus.Variant, *dbus.Error) {
	return dbus.MakeVariant(p.scheme.Load()), nil
}

func (p *portal) set(t *testing.T, scheme appearance.ColorScheme) {
	p.scheme.Store(uint32(scheme))
	must(t, p.bus.Emit(portalPath, portalSettings+".SettingChanged", appearance.Namespace, "color-scheme", dbus.MakeVariant(uint32(scheme))))
}
