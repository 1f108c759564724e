package studies

import (
	"cmp"
	"context"
	"errors"
	"reflect"

	"sluice/charts"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/describe"
	"sluice/internal/eventlog"
	"sluice/internal/reality"
	"sluice/ui/internal/files"
	"sluice/ui/internal/form"
	"sluice/ui/internal/logs"
	"sluice/ui/internal/look"
)

// realityPage holds the model against a log. The project keeps neither the log nor the answer.
type realityPage struct {
	*job
	source *logs.Source // nil until a log is chosen
	byHand map[string][]string
	vary   *varyList

	showColumns, showMatches, calibrating bool

	asked, answered trial
	studied         *model.Model
	compared        *reality.Comparison
}

// trial is all that a comparison depends on.
type trial struct {
	log       *eventlog.Log
	behaviour string
	matches   []reality.Match
}

func (t trial) hasLogOf(other trial) bool {
	return t.log == other.log && reflect.DeepEqual(t.matches, other.matches)
}

func (t trial) is(other trial) bool { return t.behaviour == other.behaviour && t.hasLogOf(other) }

func newReality(p *Panel) *realityPage {
	return &realityPage{job: p.newJob(), vary: newVaryList(p, nil)}
}

// CheckAgainst has the Reality page hold the model against a log.
func (p *Panel) CheckAgainst(source *logs.Source) {
	p.reality.close()
	p.reality.source, p.reality.byHand, source.Changed = source, map[string][]string{}, p.update
	p.update()
}

// Checking reports whether the Reality page is in view.
func (p *Panel) Checking() bool { return p.Visible() && p.topic == Reality }

// close forgets the log.
func (r *realityPage) close() {
	if r.source != nil {
		r.source.Close()
	}
	r.worker.Abandon()
	r.source, r.compared, r.failure, r.slow, r.asked = nil, nil, nil, false, trial{}
}

func (r *realityPage) chooseLog() {
	r.window.Chooser.Open("Choose an event log", logs.Extensions, func(path string) {
		r.CheckAgainst(logs.Open(r.window.Loop, path, r.model().TimeUnit))
	})
}

// present is the trial of the model as it is now. It has no log until one has been read.
func (r *realityPage) present() trial {
	if r.source == nil || r.source.Log() == nil {
		return trial{}
	}
	r.dropLostMatches()
	return trial{r.source.Log(), r.model().Behaviour(), reality.Matches(r.model(), r.source.Log(), r.byHand)}
}

// keepLive compares whenever the log or its matches change, and with live results whenever the model does.
func (r *realityPage) keepLive() {
	now, runs := r.present(), r.window.Runs.State()
	if now.log != nil && runs.Runnable() && matched(now.matches) > 0 && !now.is(r.asked) && (runs.Live || !now.hasLogOf(r.asked)) {
		r.compare(nil)
	}
}

// compare also calibrates, if it is given factors.
func (r *realityPage) compare(factors []result.Factor) {
	now, m := r.present(), r.model()
	r.asked = now
	launch(r.job, func(ctx context.Context, o study.Options) (c *reality.Comparison, err error) {
		options := reality.Options{Matches: map[string][]string{}, Progress: func(fraction float64) { o.Progress(study.Progress{Fraction: fraction}) }}
		for _, match := range now.matches {
			options.Matches[match.Activity] = match.Nodes
		}
		if factors == nil {
			return reality.Compare(ctx, m, now.log, options)
		}
		_, c, err = reality.Calibrate(ctx, m, now.log, factors, options)
		return c, err
	}, func(c *reality.Comparison) {
		r.compared, r.studied, r.answered = c, m, now
		r.answers.edition++
	})
}

func (r *realityPage) question(f *form.Form) []object {
	if r.source == nil {
		return []object{headed("Event log", nil, hint("CSV, xlsx or XES, with a row for each activity of each case."))}
	}
	log, trouble := r.source.Log(), r.source.Trouble()
	size := look.Row(4, look.Stretch(1, hint(r.source.Size())))
	if trouble == nil && log != nil {
		size.Add(r.fold(f, "columns", "columns", &r.showColumns))
	}
	var columns object
	if r.showColumns || trouble != nil {
		columns = r.source.Columns(2)
	}
	parts := []object{headed("Event log", f.Link("log", "Choose another…", r.chooseLog), look.Strong(r.source.Name()).Truncated(), size, trouble, columns)}
	if log == nil {
		return parts
	}
	return append(parts, r.matching(f), r.calibration(f))
}

// fold is a link that shows or hides something.
func (r *realityPage) fold(f *form.Form, key, what string, shown *bool) object {
	verb := "Show "
	if *shown {
		verb = "Hide "
	}
	return f.Link(key, verb+what, r.changing(func() { *shown = !*shown }))
}

func (r *realityPage) calibration(f *form.Form) object {
	box := f.Check("calibrate", "Find the values that fit best", r.calibrating, false, func(on bool) {
		r.calibrating = on
		r.update()
	})
	if !r.calibrating {
		return headed("Calibrate", nil, box)
	}
	r.vary.begin()
	return column(10, headed("Calibrate", nil, box), r.vary.question(f))
}

func (r *realityPage) task() task {
	if r.source == nil {
		return task{job: r.job, label: "Choose a log…", start: r.chooseLog}
	}
	now := r.present()
	if now.log == nil {
		return task{}
	}
	t := task{label: "Compare", start: func() { r.compare(nil) }}
	if matched(now.matches) == 0 {
		t.err = errors.New("match at least one activity to a node")
	}
	if r.calibrating {
		factors, err := r.vary.factors()
		t.label, t.err, t.start = "Calibrate", cmp.Or(t.err, err), func() { r.compare(factors) }
	}
	return r.offer(t)
}

func (r *realityPage) finding() *finding {
	if r.compared == nil {
		return nil
	}
	m, c := r.studied, r.compared
	return &finding{
		Study: files.Study{Name: "reality", Section: func() charts.Section { return charts.Publish(describe.NewStudy(m).Reality(c)) }, Sheets: c.Sheets},
		stale: !r.present().is(r.answered), discard: r.changing(r.close),
	}
}

func (r *realityPage) answer() answer {
	a := answer{view: realityView, job: r.job, finding: r.finding(), intro: intro(
		"Does the model do what really happens?",
		"Choose a log of who did what and when, or drop one here. Its times, waits and counts are put beside the model's, the largest misfit first.",
		"The log is not saved in the project, and no case or person is named in the answer.")}
	if r.compared != nil && r.compared.Calibration != nil {
		a.advice = r.advise("Apply these values", "The model has these values.", absolute(r.studied, r.compared.Calibration.Best.Set))
	}
	return a
}
