// Package export writes the report, pictures and spreadsheets to files that the
// user chooses. Each export runs in the background and replaces its file
// atomically.
package export

import (
	"context"
	"errors"
	"io"
	"net/url"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"sluice/internal/atomicfile"
	"sluice/ui/internal/background"
	"sluice/ui/internal/chooser"
	"sluice/ui/internal/look"
	"sluice/ui/internal/modal"
	"sluice/ui/internal/project"
	"sluice/ui/internal/runner"
)

// Exporter exports from one project.
type Exporter struct {
	On      fyne.Canvas
	Loop    background.Loop
	Project *project.Project
	Runs    *runner.Runner
	Chooser *chooser.Chooser
	Studies func() []Study // the project's
	Notify  func(text string)
	Browse  func(*url.URL) error
}

// writer writes one file. If it has to run the model, it calls progress.
type writer func(ctx context.Context, w io.Writer, progress func(share float64)) error

// write fills the file at path, and then calls done.
func (e *Exporter) write(path string, fill writer, done func(path string)) {
	lane, name := background.NewLane(e.Loop), filepath.Base(path)
	bar := look.NewBar(look.Accent)
	var waiting *modal.Sheet
	showProgress := func(share float64) {
		if waiting == nil {
			waiting = modal.Show(e.On, "Running the model for "+name, 380, bar, modal.Choice{Text: "Stop", Do: lane.Stop})
		}
		bar.SetShare(share)
	}
	lane.Start(func(ctx context.Context, report background.Loop) error {
		return atomicfile.Write(path, func(w io.Writer) error {
			return fill(ctx, w, func(share float64) { report(func() { showProgress(share) }) })
		})
	}, func(err error) {
		if waiting != nil {
			waiting.Close()
		}
		switch {
		case errors.Is(err, context.Canceled):
			e.Notify("Stopped. " + name + " was not written.")
		case err != nil:
			modal.Fail(e.On, name+" was not written", err)
		default:
			done(path)
		}
	})
}

func (e *Exporter) announce(path string) { e.Notify("Exported " + filepath.Base(path)) }

func (e *Exporter) offer(path string) {
	open := func() {
		address := &url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
		if err := e.Browse(address); err != nil {
			modal.Ask(e.On, "No browser opened", "Open "+path+" in one yourself.\n\n"+modal.Sentence(err), modal.Choice{Text: "Close"})
		}
	}
	modal.Ask(e.On, "The report is ready", path, modal.Choice{Text: "Open in browser", Do: open}, modal.Choice{Text: "Close"})
}
