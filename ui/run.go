//go:build cgo || ci

package ui

import (
	"errors"
	"os"
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/theme"

	"sluice/assets"
	"sluice/internal/typeface"
	"sluice/internal/version"
)

var errNoDisplay = errors.New(`there is no display for the window: DISPLAY is not set. ` +
	`To run a model without one, use "sluice run FILE"`)

// Run opens the window, with the project at path unless that is empty, and
// returns when it has closed. It must be called on the main goroutine.
func Run(path string) error {
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" && os.Getenv("DISPLAY") == "" {
		return errNoDisplay
	}
	if err := typeface.Use(theme.DefaultTextFont().Content(), theme.DefaultTextBoldFont().Content()); err != nil {
		return err
	}
	app.SetMetadata(fyne.AppMetadata{
		ID: "app.sluice.Sluice", Name: "Sluice", Version: version.String(),
		Icon:       fyne.NewStaticResource("sluice.png", assets.AppIcon),
		Migrations: map[string]bool{"fyneDo": true},
	})
	application := app.New()
	window := application.NewWindow("Sluice")
	parts := assemble(application, window, fyne.Do)
	if path != "" {
		application.Lifecycle().SetOnStarted(func() { parts.files.Open(path) })
	}
	window.ShowAndRun()
	return nil
}
