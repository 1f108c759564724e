package studies

import (
	"cmp"
	"encoding/json"

	"sluice/charts"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/notation"
	"sluice/internal/phrase"
	"sluice/internal/table"
	"sluice/persist"
	"sluice/ui/internal/form"
)

type warmupPage struct{ kept[result.Warmup] }

func newWarmup(p *Panel) *warmupPage {
	return &warmupPage{kept[result.Warmup]{p.newJob(), func(all *persist.Studies) *persist.Study[result.Warmup] { return &all.Warmup }}}
}

func (*warmupPage) question(*form.Form) []object { return nil }

func (w *warmupPage) task() task {
	m := w.model()
	return w.offer(task{
		label: "Suggest a warm-up", size: "The warm-up is now " + phrase.Duration(m.Run.Warmup, m.TimeUnit) + ".",
		start: func() { w.renew(true, study.SuggestWarmup) },
	})
}

func warmupOf(time float64) map[string]json.RawMessage {
	return map[string]json.RawMessage{"run.warmup": notation.JSON(time)}
}

func (w *warmupPage) finding() *finding {
	last := w.last()
	if last.Outcome == nil {
		return nil
	}
	return w.found("warm-up", alike(last.Model, w.model(), warmupOf(0)), charts.Warmup,
		func(_ *model.Model, w *result.Warmup) table.Study { return table.Warmup(w) })
}

func (w *warmupPage) answer() answer {
	a := answer{view: warmupView, job: w.job, finding: w.finding(), intro: intro(
		"Does the empty start bias the figures?",
		"Every run starts with nobody inside, so its first waits are short. If the real system never empties, leave that start out: it is the warm-up.",
		"Sluice follows the number inside from time 0, and suggests where it has settled.")}
	if last := w.last(); last.Outcome != nil && last.Outcome.Time.Known() {
		unit := cmp.Or(w.model().TimeUnit, model.Minute)
		time := float64(last.Outcome.Time) * last.Model.TimeUnit.Seconds() / unit.Seconds()
		a.advice = w.advise("Use a warm-up of "+phrase.Duration(time, unit), "The model has this warm-up.", warmupOf(time))
	}
	return a
}
