package files

import (
	"context"
	"io"
	"time"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/diagram"
	"sluice/internal/film"
	"sluice/internal/palette"
	"sluice/ui/internal/state"
)

// A GIF lasts 15 seconds.
const (
	gifFrames    = 150
	gifFrameTime = 100 * time.Millisecond
)

// GIF exports what Watch would play next in a view of the diagram, at its speed.
// If Watch is not open, or is at the end, it exports the worst stretch of the run.
func (e *Exporter) GIF(watch state.Playback, view diagram.Rect, flows bool) {
	e.withResults("Export the animation", "animation", []string{".gif"}, e.announce,
		func(ctx context.Context, w io.Writer, _ string, s state.Run, r *result.Result) error {
			scene := diagram.Scene{Layout: diagram.NewLayout(s.Model), Palette: palette.Light, Result: r, Flows: flows}
			length := (gifFrames * gifFrameTime).Seconds() * watch.Speed / s.Model.TimeUnit.Seconds()
			stretch := film.Stretch{Replication: watch.Replication, From: watch.Time, To: watch.Time + length}
			if !watch.Watching || watch.Time >= watch.End {
				peak, err := film.Worst(ctx, s.Model, r)
				if err != nil {
					return err
				}
				stretch = peak.Stretch
				view, _ = scene.Around(peak.Crowded)
			}
			return writeGIF(ctx, w, s.Model, stretch, diagram.NewGIF(scene, view))
		})
}

func writeGIF(ctx context.Context, w io.Writer, m *model.Model, stretch film.Stretch, gif *diagram.GIF) error {
	if err := stretch.Roll(ctx, m, gifFrames, func(moment *result.Snapshot) { gif.Add(moment, gifFrameTime) }); err != nil {
		return err
	}
	return gif.Write(w)
}
