package state

import (
	"fyne.io/fyne/v2"

	"sluice/ui/internal/look"
)

const (
	themeKey, liveKey   = "theme", "live"
	widthKey, heightKey = "width", "height"
)

// Settings is a typed view of the application's preferences.
type Settings struct {
	Changed Signal
	Store   fyne.Preferences
}

// Theme is light, dark, or that of the system.
func (s *Settings) Theme() look.Mode {
	return look.Mode(s.Store.StringWithFallback(themeKey, string(look.System)))
}

// SetTheme chooses the theme.
func (s *Settings) SetTheme(mode look.Mode) {
	s.Store.SetString(themeKey, string(mode))
	s.Changed.Emit()
}

// Live reports whether edits start runs.
func (s *Settings) Live() bool { return s.Store.BoolWithFallback(liveKey, true) }

// SetLive says whether edits start runs.
func (s *Settings) SetLive(live bool) {
	s.Store.SetBool(liveKey, live)
	s.Changed.Emit()
}

// Size is that of the window when it last closed. At first it fits a small laptop.
func (s *Settings) Size() fyne.Size {
	return fyne.NewSize(float32(s.Store.IntWithFallback(widthKey, 1280)), float32(s.Store.IntWithFallback(heightKey, 720)))
}

// SetSize remembers the window's size.
func (s *Settings) SetSize(size fyne.Size) {
	s.Store.SetInt(widthKey, int(size.Width))
	s.Store.SetInt(heightKey, int(size.Height))
}
