package importer

import (
	"errors"
	"fmt"
	"image"
	"maps"
	"math"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"sluice/charts"
	"sluice/engine/model"
	"sluice/internal/fit"
	"sluice/internal/phrase"
	"sluice/internal/table"
	"sluice/ui/internal/look"
)

const listWidth = 340

func (d *dialog) showHint(text, more string) {
	first, second := look.Label(text), look.Muted(more)
	first.Align, second.Align = fyne.TextAlignCenter, fyne.TextAlignCenter
	fill(d.result, look.Pad(20, 0, look.Column(6, first.Wrapped(), second.Wrapped())))
}

// showError offers the way past an error, where there is one.
func (d *dialog) showError(err error) {
	heading, text, tone, ways := "This cannot be read", look.ErrorText(err), look.Error, look.Row(8)
	if q, ok := errors.AsType[*table.Question](err); ok {
		heading, tone = fmt.Sprintf("What does “%s” mean?", q.Text), look.Accent
		text = fmt.Sprintf("It is in row %d, and the other rows do not settle it. Your answer holds for all of them.", q.Row)
		readings := q.Readings
		if q.Topic == table.Hidden {
			heading, text = "Do the hidden rows count?", "The sheet hides or filters out "+q.Text+"."
			readings = [2]string{"Count them", "Leave them out"}
		}
		for i, answer := range q.Topic.Choices() {
			ways.Add(look.Outlined(readings[i], func() {
				answers := table.Answers{q.Topic: answer}
				maps.Copy(answers, d.request.Options.Answers)
				d.settle(answers)
			}))
		}
	}
	if bad, ok := errors.AsType[table.BadCells](err); ok {
		heading, text = phrase.Count(len(bad), "cell", "cells")+" cannot be read", bad.Error()
		if !d.request.Options.SkipBad {
			ways.Add(look.Outlined("Leave out these rows", func() {
				d.request.Options.SkipBad = true
				d.analyse()
			}))
		}
	}
	content := look.Column(4, look.Strong(heading).Truncated())
	for line := range strings.Lines(text) {
		content.Add(look.Label(strings.TrimSpace(line)).Wrapped())
	}
	fill(d.result, look.Column(10, look.Notice(tone, content), ways))
}

func (d *dialog) showOutcome(o *fit.Outcome) {
	d.change = &change{arrivals: o.Arrivals}
	pictures := container.NewGridWithRows(1)
	heading := look.Strong(o.Summary)
	var side fyne.CanvasObject
	if o.Report != nil {
		heading.Text += " " + o.Report.Verdict
		if !o.Report.Good {
			heading.Tone = look.Warning
		}
		side = d.fitList(o.Report, pictures)
		d.say(look.Grey, "ΔAIC is how far a fit is behind the best; under 2 is as good. KS is the largest share of values that it misplaces.")
	} else {
		side = d.runChoices(o.Arrivals, pictures)
	}
	top := look.Column(3, look.Pad(4, 0, look.Divider()), heading.Wrapped())
	if len(o.Notes) > 0 {
		top.Add(look.Muted(strings.Join(o.Notes, " ")).Wrapped())
	}
	if o.Closures || d.request.AlwaysOpen && d.request.Use != fit.AsDurations {
		open := look.NewCheck("It was open and observed all the time", func(on bool) {
			d.request.AlwaysOpen = on
			d.analyse()
		})
		open.Checked = d.request.AlwaysOpen
		top.Add(look.Row(0, look.Width(listWidth, open)))
	}
	if warning := d.rowsWarning(); warning != "" {
		top.Add(look.Label(warning).Toned(look.Warning).Wrapped())
	}
	top.Resize(fyne.NewSize(d.resultWidth(), 0)) // wrapped text knows its height once it has its width
	fill(d.result, container.NewBorder(top, nil, look.Width(listWidth, side), nil, pictures))
}

// fitList ranks the fits. The empirical one is last, or first if nothing fits well.
func (d *dialog) fitList(r *fit.Report, pictures *fyne.Container) fyne.CanvasObject {
	var tiles []*look.Tile
	list := look.Column(0)
	add := func(t model.Time, aic, ks string) {
		at := len(tiles)
		choose := func() {
			for i, tile := range tiles {
				tile.SetChosen(i == at)
			}
			d.chooseTime(r, t, pictures)
		}
		tile := look.NewTile(fitRow(look.Label(t.Dist.Family().Label), fit.Parameters(t), aic, ks), choose)
		tiles = append(tiles, tile)
		list.Add(tile)
		if at == 0 {
			choose()
		}
	}
	if !r.Good {
		add(r.Empirical, "", "")
	}
	for _, f := range r.Fits {
		add(f.Time, phrase.Number(math.Round(10*float64(f.AIC-r.Fits[0].AIC))/10), strconv.FormatFloat(f.KS, 'f', 3, 64))
	}
	if r.Good {
		add(r.Empirical, "", "")
	}
	return container.NewBorder(fitRow(look.Muted("Best first"), "", "ΔAIC", "KS"), nil, nil, nil, container.NewVScroll(list))
}

func fitRow(name *look.Text, parameters, aic, ks string) fyne.CanvasObject {
	figure := func(text string) fyne.CanvasObject {
		t := look.Muted(text)
		t.Align = fyne.TextAlignTrailing
		return look.Width(36, t)
	}
	return look.Pad(2, 6, look.Row(4,
		look.Width(78, name), look.Stretch(1, look.Muted(parameters).Truncated()), figure(aic), figure(ks)))
}

func (d *dialog) chooseTime(r *fit.Report, t model.Time, pictures *fyne.Container) {
	d.change.time = r.Rounded(t)
	unit := d.request.Model.TimeUnit
	histogram := func() charts.Chart {
		edges, density := r.Histogram()
		x, y := fit.Curve(t, edges[0], edges[len(edges)-1])
		return charts.FitHistogram(edges, density, x, y, unit)
	}
	if t.Dist == model.Empirical || t.Dist == model.Constant {
		d.draw(pictures, histogram)
		return
	}
	d.draw(pictures, histogram, func() charts.Chart {
		fitted, observed := r.Quantiles(t)
		return charts.QQ(fitted, observed, unit)
	})
}

// runChoices says what applying the arrivals does to the run.
func (d *dialog) runChoices(a *fit.Arrivals, pictures *fyne.Container) fyne.CanvasObject {
	m := d.request.Model
	d.draw(pictures, func() charts.Chart { return charts.Rates(a.In(m), a.Profile(m.TimeUnit)) })
	d.coverRun = look.NewCheck("Run for "+phrase.Duration(a.Length, m.TimeUnit)+", with no warm-up", nil)
	now := "until the arrivals run out"
	d.coverRun.Checked = a.Rates != nil // which they never would
	if m.Run.Length != nil {
		now = phrase.Duration(*m.Run.Length, m.TimeUnit)
		d.coverRun.Checked = a.Rates == nil || *m.Run.Length <= *a.Rates.Repeat // a longer run is meant to repeat
	}
	if m.Run.Warmup > 0 {
		now += ", after a warm-up of " + phrase.Duration(m.Run.Warmup, m.TimeUnit)
	}
	now = "That covers the arrivals once. Without it, the run lasts " + now + "."
	what := "Every replication has these very arrivals."
	if a.Rates != nil {
		what = "Arrivals come at random, at these rates. The schedule repeats."
	}
	if a.Start != m.Run.Start {
		what += " The model's clock will start at " + a.Start + "."
	}
	return look.Pad(8, 0, look.Column(8, look.Label(what).Wrapped(), d.coverRun, look.Muted(now).Wrapped()))
}

// draw fills a row with charts of equal width, which are described and painted in the background.
func (d *dialog) draw(pictures *fyne.Container, describe ...func() charts.Chart) {
	var row []fyne.CanvasObject
	for _, chart := range describe {
		picture := look.NewDrawing(d.loop, fyne.Size{})
		picture.Set(func(s look.Paper) image.Image {
			return chart().Image(charts.Look{Width: s.Width, Height: s.Height, Scale: s.Scale, Dark: s.Palette.IsDark})
		})
		picture.SetInView(true)
		row = append(row, picture)
	}
	fill(pictures, row...)
}
