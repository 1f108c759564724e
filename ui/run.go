//go:build cgo || ci

package ui

import (
	"errors"
	"fmt"
	"os"
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/theme"

	"sluice/assets"
	"sluice/internal/typeface"
	"sluice/internal/version"
)

const withoutDisplay = `To run a model without one, use "sluice run FILE"`

// Run opens the window, with the project at path unless that is empty, and
// returns when it has closed. It must be called on the main goroutine.
func Run(path string) error {
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" && os.Getenv("DISPLAY") == "" {
		return errors.New("there is no display for the window: DISPLAY is not set. " + withoutDisplay)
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
	if runtime.GOOS != "darwin" { // where Fyne needs the settings to be its own
		fyne.SetCurrentApp(stillApp{application})
	}
	window, err := newWindow(application)
	if err != nil {
		return err
	}
	parts := assemble(application, window, fyne.Do)
	defer parts.recovery.Close() // for SIGTERM or a panic, which ask no question
	application.Lifecycle().SetOnStarted(func() { parts.start(path) })
	window.ShowAndRun()
	return nil
}

// newWindow turns Fyne's panic at a display that does not answer into an error.
func newWindow(application fyne.App) (window fyne.Window, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("the display cannot be opened (%v). %s", fault, withoutDisplay)
		}
	}()
	return application.NewWindow("Sluice"), nil
}

// stillApp turns off Fyne's own animations. A fading text cursor repaints the
// whole window many times a second.
type stillApp struct{ fyne.App }

func (a stillApp) Settings() fyne.Settings { return stillSettings{a.App.Settings()} }

type stillSettings struct{ fyne.Settings }

func (stillSettings) ShowAnimations() bool { return false }
