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
	"sluice/ui/internal/look"
	"sluice/ui/internal/platform"
)

const (
	withoutWindow = `To run a model without a window, use "sluice run FILE"`
	forOpenGL     = `Install or update the graphics driver. In a virtual machine or on a remote desktop,
turn on 3D acceleration, or install Mesa, which draws without it.`
)

// Run opens the window, with the project at path unless that is empty, and
// returns when it has closed. It must be called on the main goroutine.
func Run(path string) error {
	application, window, err := prepare()
	if err != nil {
		platform.Alert("Sluice cannot open its window", look.ErrorText(err))
		return err
	}
	var p *parts
	defer func() {
		if p != nil {
			p.recovery.Close() // for SIGTERM or a panic, which ask no question
		}
	}()
	// Fyne follows the system's theme only if it starts with its own theme and settings.
	application.Lifecycle().SetOnStarted(func() {
		if runtime.GOOS != "darwin" { // where Fyne needs the settings to stay its own
			fyne.SetCurrentApp(stillApp{application})
		}
		p = assemble(application, window, fyne.Do)
		p.followSystemTheme(platform.HasTheme)
		window.Show()
		p.start(path)
	})
	application.Run()
	return nil
}

// prepare makes an empty window that is not yet shown, or says why it cannot be.
func prepare() (fyne.App, fyne.Window, error) {
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" && os.Getenv("DISPLAY") == "" {
		return nil, nil, errors.New("there is no display for the window: DISPLAY is not set. " + withoutWindow)
	}
	if err := typeface.Use(theme.DefaultTextFont().Content(), theme.DefaultTextBoldFont().Content()); err != nil {
		return nil, nil, err
	}
	app.SetMetadata(fyne.AppMetadata{
		ID: "app.sluice.Sluice", Name: "Sluice", Version: version.String(),
		Icon:       fyne.NewStaticResource("sluice.png", assets.AppIcon),
		Migrations: map[string]bool{"fyneDo": true},
	})
	application := app.New()
	window, err := newWindow(application)
	return application, window, err
}

// newWindow starts GLFW, which panics at a display that does not answer and, in a
// macOS bundle, leaves the folder that the user's relative paths start from.
func newWindow(application fyne.App) (window fyne.Window, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("the display cannot be opened (%v). %s", fault, withoutWindow)
		}
	}()
	if folder, err := os.Getwd(); err == nil {
		defer func() { _ = os.Chdir(folder) }()
	}
	window = application.NewWindow("Sluice")
	if err := platform.CheckOpenGL(); err != nil {
		return nil, fmt.Errorf("the window needs OpenGL 2.1, which this display lacks (%w).\n%s\n%s", err, forOpenGL, withoutWindow)
	}
	return window, nil
}

// stillApp turns off Fyne's own animations. A fading text cursor repaints the
// whole window many times a second.
type stillApp struct{ fyne.App }

func (a stillApp) Settings() fyne.Settings { return stillSettings{a.App.Settings()} }

type stillSettings struct{ fyne.Settings }

func (stillSettings) ShowAnimations() bool { return false }
