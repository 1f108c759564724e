//go:build !windows && !darwin

package platform

import (
	"os"

	"github.com/rymdport/portal/settings/appearance"
)

// HasTheme reports whether the system says if it is light or dark. Where it does
// not, Fyne takes it for dark. Some desktops are slow to answer, or never do.
func HasTheme() bool {
	if os.Getenv("FYNE_THEME") != "" {
		return true
	}
	_, err := appearance.GetColorScheme()
	return err == nil
}
