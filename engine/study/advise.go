package study

import (
	"context"

	"sluice/engine/internal/advice"
	"sluice/engine/internal/crew"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/figure"
)

// Advise tries the changes that a manager could make, on common random numbers,
// and ranks them by what they gain in a figure. With none in the aim it takes
// the model's target, or else those lost or left unserved, or else the time in
// system. If ctx ends first there is no advice.
func Advise(ctx context.Context, m *model.Model, aim result.Aim, o Options) (found *result.Advice, err error) {
	if aim.Figure != "" {
		if aim.Figure, err = FigurePath(m, aim.Figure); err != nil {
			return nil, err
		}
	}
	if path, _ := figure.Parse(aim.Figure); aim.Way == "" && path.About().Neutral && path.About().Unit == figure.Number {
		return nil, refusal("%s may be better lower or higher; say whether to minimize or maximize it", aim.Figure)
	}
	found, err = advice.Find(m.Recalculated(), aim, func(work crew.Work, done, budget int) error {
		return o.within(done, budget).do(ctx, work)
	})
	if err == nil && o.Progress != nil {
		o.Progress(Progress{found.Replications, found.Replications, 1})
	}
	return found, err
}

// within reports a batch as part of a larger whole, of which some is done.
func (o Options) within(done, whole int) Options {
	part := Options{Workers: o.Workers}
	if o.Progress != nil {
		part.Progress = func(p Progress) {
			total := max(whole, done+p.Total)
			o.Progress(Progress{done + p.Done, total, (float64(done) + p.Fraction*float64(p.Total)) / float64(total)})
		}
	}
	return part
}
