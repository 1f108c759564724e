//go:build cgo || ci

package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"sluice/internal/phrase"
	"sluice/ui/internal/form"
	"sluice/ui/internal/look"
	"sluice/ui/internal/state"
)

func (p *parts) followSettings(appearance fyne.Settings) {
	var mode look.Mode
	p.settings.Changed.Listen(func() {
		if mode != p.themeMode() {
			mode = p.themeMode()
			appearance.SetTheme(look.Theme(mode))
			p.stage.View.SetPalette(look.Palette())
		}
		p.runs.SetLive(p.settings.Live())
	})
	appearance.AddListener(func(fyne.Settings) { p.stage.View.SetPalette(look.Palette()) })
}

// themeMode is the theme chosen, but light in place of a system's that is not known.
func (p *parts) themeMode() look.Mode {
	if chosen := p.settings.Theme(); chosen != look.System || p.systemHasTheme {
		return chosen
	}
	return look.Light
}

func (p *parts) followSystemTheme(exists func() bool) {
	go func() {
		if exists() {
			p.loop(func() {
				p.systemHasTheme = true
				p.settings.Changed.Emit()
			})
		}
	}()
}

// followState passes each change on to whatever is no listener by itself.
func (p *parts) followState() {
	p.doc.OnChange(func() { p.play.Edit(p.doc.Model()) })
	p.stage.View.OnFault = func(err error) { p.loop(func() { p.fault(err) }) } // after the frame
	p.project.Replaced.Listen(func() { p.play.Load(p.doc.Model()) })

	var checked state.Run
	var awaited bool
	p.runs.Changed.Listen(func() {
		s := p.runs.State()
		if !s.SameProblems(checked) {
			checked = s
			p.inspector.SetProblems(s.Problems)
		}
		// A quick run may change nothing that shows.
		if awaited && s.Asked && !s.Running && s.Current && !s.Partial() {
			p.stage.View.Notify("Ran " + phrase.Count(s.Result.Replications, "replication", "replications"))
		}
		awaited = s.Running
	})
	p.play.Changed.Listen(func() {
		if err := p.play.State().Failure; err != nil {
			form.ShowError(p.window.Canvas(), "Watch has stopped", state.Labelled(p.doc.Model(), err))
		}
	})
	p.project.Changed.Listen(func() {
		if title := p.title(); title != p.window.Title() {
			p.window.SetTitle(title)
		}
	})
	for _, source := range []*state.Signal{&p.project.Changed, &p.play.Changed, &p.settings.Changed, &p.clerk.Recent.Changed} {
		source.Listen(p.showMenus)
	}
	p.doc.OnSelect(p.showMenus)
}

func (p *parts) title() string {
	switch {
	case p.project.Blank():
		return "Sluice"
	case p.project.Unsaved():
		return p.project.Name() + " (unsaved) - Sluice"
	}
	return p.project.Name() + " - Sluice"
}

// followUser takes the keys and requests that no widget does.
func (p *parts) followUser() {
	on := p.window.Canvas()
	p.stage.View.OnKey = func(e *fyne.KeyEvent) { p.bar.TypedKey(e) }
	on.SetOnTypedKey(func(e *fyne.KeyEvent) {
		if dialog := form.TopDialog(on); dialog != nil {
			dialog.TypedKey(e)
		} else {
			p.bar.TypedKey(e)
		}
	})
	// A click on a button leaves nothing focused; the next key is the diagram's.
	if keyboard, ok := on.(desktop.Canvas); ok {
		keyboard.SetOnKeyDown(func(e *fyne.KeyEvent) {
			if on.Overlays().Top() == nil && !p.project.Blank() {
				on.Focus(p.stage.View)
				p.stage.View.KeyDown(e)
			}
		})
	}
	p.window.SetOnDropped(func(_ fyne.Position, dropped []fyne.URI) {
		if len(dropped) > 0 && on.Overlays().Top() == nil {
			p.flush()
			p.open(dropped[0].Path())
		}
	})
	p.window.SetCloseIntercept(p.quit)
}
