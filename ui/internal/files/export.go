package files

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
	"sluice/ui/internal/form"
	"sluice/ui/internal/look"
	"sluice/ui/internal/state"
)

// Exporter exports from one project.
type Exporter struct {
	On      fyne.Canvas
	Loop    background.Loop
	Project *state.Project
	Runs    *state.Runner
	Adviser *state.Adviser
	Chooser *Chooser
	Studies func() []Study // the project's
	Options func()         // shows those of the report
	Notify  func(text string)
	Browse  func(*url.URL) error
}

// exportWriter writes one file. If it has to run the model, it calls progress.
type exportWriter func(ctx context.Context, w io.Writer, progress func(share float64)) error

// write fills the file at path, and then calls done.
func (e *Exporter) write(path string, fill exportWriter, done func(path string)) {
	worker, name := background.NewWorker(e.Loop), filepath.Base(path)
	bar := look.NewBar(look.Accent)
	var waiting *form.Dialog
	showProgress := func(share float64) {
		if waiting == nil {
			waiting = form.ShowDialog(e.On, "Running the model for "+name, 380, bar, form.Choice{Text: "Stop", Do: worker.Stop})
		}
		bar.SetShare(share)
	}
	worker.Start(func(ctx context.Context, report background.Loop) error {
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
			form.ShowError(e.On, name+" was not written", state.Labelled(e.Runs.State().Model, err))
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
			form.Ask(e.On, "No browser opened", "Open "+path+" in one yourself.\n\n"+look.ErrorText(err), form.Choice{Text: "Close"})
		}
	}
	form.Ask(e.On, "The report is ready", path, form.Choice{Text: "Open in browser", Do: open},
		form.Choice{Text: "Title and sections…", Do: e.Options}, form.Choice{Text: "Close"})
}
