package logs

import (
	"context"
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"sluice/engine/model"
	"sluice/internal/diagram"
	"sluice/internal/discover"
	"sluice/internal/eventlog"
	"sluice/internal/phrase"
	"sluice/ui/internal/background"
	"sluice/ui/internal/form"
	"sluice/ui/internal/look"
)

// The measures of the dialog, which fits a window of 1280 by 720.
const (
	width      = 1020
	wordsWidth = 350
	bodyHeight = 420
)

type discovery struct {
	source *Source
	popUp  *form.Dialog
	made   func(*model.Model, *Source)

	// Each stage follows the one before: the survey of a log, the model at a detail, and its fit.
	surveying, drawing, trying *background.Worker
	survey                     *discover.Survey
	options                    discover.Options
	found                      *discover.Found
	failure                    error
	wanted                     bool // the user has asked for the model, which is on its way

	size, covered  *look.Text
	columns, words *fyne.Container
	picture        *look.Drawing
	slider         *look.Slider
}

// Discover opens the dialog that draws a model from a log. If the user takes the model, made is given it and its source.
func Discover(on fyne.Canvas, loop background.Loop, path string, made func(*model.Model, *Source)) {
	d := &discovery{
		source: Open(loop, path, model.Minute), made: made,
		surveying: background.NewWorker(loop), drawing: background.NewWorker(loop), trying: background.NewWorker(loop),
		options: discover.Options{Name: eventlog.NameOf(path), Detail: discover.DefaultDetail},
		size:    look.Muted(""), covered: look.Label("").Truncated(),
		columns: container.NewStack(), words: look.Column(8), picture: look.NewDrawing(loop, fyne.Size{}),
	}
	d.source.Changed = d.follow
	d.slider = look.NewSlider(d.setDetail)
	d.slider.SetShare(d.options.Detail)
	detail := look.Row(10, look.Label("Detail"), look.Width(220, d.slider), look.Stretch(1, d.covered))
	words := look.Width(wordsWidth, container.NewVScroll(look.Pad(0, 12, d.words)))
	body := container.NewBorder(nil, nil, nil, words, look.Footed(look.Pad(6, 0, detail), look.Card(look.Pad(4, 4, d.picture))))
	fixed := func(height float32, part fyne.CanvasObject) fyne.CanvasObject { // so that the dialog does not jump as it fills
		return container.NewGridWrap(fyne.NewSize(width, height), part)
	}
	name := look.Row(10, look.Strong(d.source.Name()), d.size)
	d.popUp = form.ShowDialog(on, "New from a log", width, look.Column(10, name, fixed(50, d.columns), fixed(bodyHeight, body)),
		form.Choice{Text: "Make the model", Do: d.take, Stays: true}, form.Choice{Text: form.Cancel.Text, Do: d.cancel})
	d.popUp.OnEscape = d.cancel
	d.follow()
}

func (d *discovery) stop() {
	d.surveying.Abandon()
	d.drawing.Abandon()
	d.trying.Abandon()
}

func (d *discovery) cancel() {
	d.stop()
	d.source.Close()
}

// take waits for a model that is still being drawn, but not for its fit.
func (d *discovery) take() {
	if d.wanted = d.source.Busy() || d.surveying.Busy() || d.drawing.Busy(); d.wanted || d.found == nil {
		return
	}
	d.stop()
	d.popUp.Close()
	d.made(d.found.Model, d.source)
}

// follow starts afresh from the source.
func (d *discovery) follow() {
	d.stop()
	d.survey, d.found, d.failure = nil, nil, nil
	d.size.SetText(d.source.Size())
	d.columns.Objects = []fyne.CanvasObject{d.source.Columns(9)}
	d.columns.Refresh()
	if log := d.source.Log(); log != nil {
		var survey *discover.Survey
		d.surveying.Start(func(ctx context.Context, _ background.Loop) (err error) {
			survey, err = discover.NewSurvey(ctx, log)
			return err
		}, func(err error) {
			d.survey, d.failure = survey, err
			d.draw()
		})
	}
	d.wanted = d.wanted && d.source.err == nil
	d.show()
}

func (d *discovery) setDetail(detail float64) {
	d.options.Detail = detail
	d.slider.SetShare(detail)
	d.draw()
}

func (d *discovery) draw() {
	defer d.show()
	if d.survey == nil {
		return
	}
	d.trying.Abandon()
	survey, options := d.survey, d.options
	var found *discover.Found
	d.drawing.Start(func(context.Context, background.Loop) (err error) {
		found, err = survey.Draw(options)
		return err
	}, func(err error) {
		if d.found, d.failure = found, err; err == nil {
			d.try()
		}
		if d.show(); d.wanted {
			d.take()
		}
	})
}

func (d *discovery) try() {
	survey, options := d.survey, d.options
	var fit *discover.Fit
	d.trying.Start(func(ctx context.Context, _ background.Loop) (err error) {
		fit, err = survey.Try(ctx, options)
		return err
	}, func(err error) {
		d.found.Fit, d.failure = fit, err
		d.showWords()
	})
}

func (d *discovery) show() {
	d.showWords()
	if look.SetShown(d.picture, d.found != nil); d.found == nil {
		d.covered.SetText("")
		return
	}
	d.covered.SetText("Covers " + phrase.Percent(d.found.Covered) + " of the cases, with " + phrase.Count(len(d.found.Model.Nodes), "node", "nodes"))
	m := d.found.Model.Clone()
	d.picture.Set(func(p look.Paper) image.Image {
		scene := &diagram.Scene{Layout: diagram.NewLayout(m), Palette: p.Palette}
		view := diagram.Fit(scene.Layout.Bounds(), float64(p.Width), float64(p.Height))
		return new(diagram.Painter).Paint(scene, view, int(float64(p.Width)*p.Scale), int(float64(p.Height)*p.Scale), p.Scale)
	})
	d.picture.SetInView(true)
}

func (d *discovery) showWords() {
	d.words.Objects = nil
	defer d.words.Refresh()
	add := func(parts ...fyne.CanvasObject) { d.words.Objects = append(d.words.Objects, parts...) }
	if trouble := d.source.Trouble(); trouble != nil {
		add(trouble)
	} else if d.failure != nil {
		add(look.Notice(look.Error, look.Label(look.ErrorText(d.failure)).Wrapped()))
	}
	log := d.source.Log()
	if log == nil {
		return
	}
	notes := log.Notes
	if d.found != nil {
		summary := d.found.Summary() // the cases covered, the waiting, and the fit
		if d.trying.Busy() || d.drawing.Busy() {
			summary[2] = "Measuring…"
		}
		add(look.Heading("Waiting"), look.Label(summary[1]).Wrapped(), look.Heading("Fit on cases held out"), look.Label(summary[2]).Wrapped())
		notes = slices.Concat(notes, d.found.Notes)
	} else if d.failure == nil {
		add(look.Label("Finding the stations, the staff and the paths…").Toned(look.Grey).Wrapped())
	}
	if len(log.Resources) > 0 {
		names := look.NewCheck("Put people's names in the model", func(on bool) {
			d.options.Names = on
			d.draw()
		})
		names.Checked = d.options.Names
		add(names)
	}
	if len(notes) > 0 {
		add(look.Heading("Notes"))
	}
	for _, note := range notes {
		add(look.Muted(note).Wrapped())
	}
}
