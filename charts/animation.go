package charts

import (
	"context"
	"fmt"
	"slices"

	"sluice/charts/internal/report"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/diagram"
	"sluice/internal/film"
	"sluice/internal/notation"
	"sluice/internal/phrase"
)

// animationOf records a scene round the worst moment of its result. It is nil if
// the model can no longer run.
func animationOf(m *model.Model, scene diagram.Scene) *report.Animation {
	seeded := *m
	seeded.Run.Seed = scene.Result.Seed
	peak, err := film.Worst(context.Background(), &seeded, scene.Result)
	if err != nil {
		return nil
	}
	view, whole := scene.Around(peak.Crowded)
	if !whole {
		view, whole = closedUp(m, &scene, view)
	}
	recorder := diagram.NewRecorder(scene, view)
	f := report.Film{View: view, Backdrop: recorder.Backdrop(), Lead: "Nobody is seen to wait.", Note: stretchNote(m, peak)}
	names, most := notation.NamesOf(m), 0
	if !whole {
		f.Note += " It shows a part of the diagram; the number waiting is for the whole."
	}
	const mostMarks, fewestFrames = 300_000, 16 // More could not be kept, and would only take time.
	frames := min(film.Frames(m), max(fewestFrames, mostMarks/(1+len(recorder.Frame(peak.Moment)))))
	err = peak.Roll(context.Background(), &seeded, frames, func(moment *result.Snapshot) {
		waiting, crowded := film.Waiting(m, moment)
		clock := phrase.Clock(m, moment.Time)
		if waiting > most {
			most, f.Lead = waiting, fmt.Sprintf("The number waiting peaks at %s, at %s, with the most in %s.", phrase.Number(float64(waiting)), clock, names.Of(crowded))
		}
		f.Frames = append(f.Frames, report.Frame{Clock: clock, Waiting: waiting, Marks: recorder.Frame(moment)})
	})
	if err != nil {
		return nil
	}
	f.Figures = recorder.Figures
	return f.Fitted()
}

// closedUp lays a scene out afresh if the room that its folded groups have left is
// all that keeps it from being seen whole. Otherwise it gives back the part.
func closedUp(m *model.Model, scene *diagram.Scene, part diagram.Rect) (view diagram.Rect, whole bool) {
	if m.FloorPlan != nil || !slices.ContainsFunc(m.Groups, func(g model.Group) bool { return g.Folded }) {
		return part, false
	}
	m, tidy := m.Clone(), *scene
	diagram.Tidy(m)
	tidy.Layout = diagram.NewLayout(m)
	if view, whole = tidy.Around(""); !whole {
		return part, false
	}
	*scene = tidy
	return view, true
}

func stretchNote(m *model.Model, peak film.Peak) string {
	note, searched := fmt.Sprintf("Replication %d, from %s to %s.", peak.Replication, phrase.Clock(m, peak.From), phrase.Clock(m, peak.To)), "that replication"
	if peak.Among > 1 {
		searched = fmt.Sprintf("the first %d replications", peak.Among)
	}
	if peak.Partly {
		searched = "the early part of that replication"
	}
	if peak.From < m.Run.Warmup {
		note += " It begins in the warm-up."
	}
	if peak.Crowded == "" {
		return note
	}
	return note + " This is the worst stretch found in " + searched + ", and not a typical one."
}
