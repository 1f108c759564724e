package report

import (
	"encoding/json"
	"fmt"
	"html/template"
	"math"
	"slices"
	"strings"

	"sluice/internal/diagram"
)

// mostAnimationBytes leaves room within 2 MB for the script and the controls.
const mostAnimationBytes = 1_950_000

// Film is a recorded stretch of a run.
type Film struct {
	Lead, Note string
	View       diagram.Rect
	Backdrop   diagram.Figure
	Figures    []diagram.Figure
	Frames     []Frame
}

// Frame is one moment of a film.
type Frame struct {
	Clock   string
	Waiting int
	Marks   []diagram.Mark
}

// Animation is a film as the page holds it.
type Animation struct {
	Lead, Note, ViewBox       string
	Backdrop, Figures, Poster template.HTML // our own SVG, with its text escaped
	Curve                     string        // of the number waiting, in a unit square
	Aspect                    float64       // of the view
	Worst, Last               int           // frames
	Status                    string        // at the worst
	Reel                      template.JS
}

// reel is what animation.js plays. Its comments there say how.
type reel struct {
	Marks    []float64 `json:"marks"`
	Frames   [][]int   `json:"frames"`
	Statuses []string  `json:"statuses"`
}

// Fitted leaves out frames until the film is small enough. It is nil if too few would be left.
func (f *Film) Fitted() *Animation {
	const fewestFrames = 8
	if len(f.Frames) < 2 {
		return nil
	}
	worst := 0
	for i := range f.Frames {
		if f.Frames[i].Waiting > f.Frames[worst].Waiting {
			worst = i
		}
	}
	for stride := 1; stride == 1 || len(f.Frames)/stride >= fewestFrames; stride += 1 + stride/2 {
		var frames []Frame
		for i := worst % stride; i < len(f.Frames); i += stride {
			frames = append(frames, f.Frames[i])
		}
		a := f.animation(frames, worst/stride)
		if len(a.Backdrop)+len(a.Figures)+len(a.Poster)+len(a.Curve)+len(a.Reel) <= mostAnimationBytes {
			return a
		}
	}
	return nil
}

func (f *Film) animation(frames []Frame, worst int) *Animation {
	var r reel
	var figures, poster, curve strings.Builder
	numbers, defined := map[diagram.Mark]int{}, map[int]bool{}
	var before []int
	for i, frame := range frames {
		now := make([]int, len(frame.Marks))
		for j, mark := range frame.Marks {
			if _, known := numbers[mark]; !known {
				numbers[mark], r.Marks = len(numbers), append(r.Marks, float64(mark.Figure), mark.At.X, mark.At.Y)
			}
			if now[j] = numbers[mark]; !defined[mark.Figure] {
				defined[mark.Figure] = true
				fmt.Fprintf(&figures, `<g id="f%d">%s</g>`, mark.Figure, themed(f.Figures[mark.Figure]))
			}
		}
		r.Frames, before = append(r.Frames, changes(before, now)), now
		r.Statuses = append(r.Statuses, fmt.Sprintf("%s · %d waiting", frame.Clock, frame.Waiting))
		fmt.Fprintf(&curve, "L%.4f %.3f", float64(i)/float64(len(frames)-1), 1-float64(frame.Waiting)/float64(max(1, frames[worst].Waiting)))
	}
	for _, mark := range frames[worst].Marks {
		fmt.Fprintf(&poster, `<use href="#f%d" x="%g" y="%g"/>`, mark.Figure, mark.At.X, mark.At.Y)
	}
	data, _ := json.Marshal(r) // Its numbers are finite, and this escapes < and >.
	return &Animation{
		Lead: f.Lead, Note: f.Note, ViewBox: fmt.Sprintf("%.0f %.0f %.0f %.0f", f.View.Min.X, f.View.Min.Y, f.View.Width(), f.View.Height()),
		Backdrop: template.HTML(themed(f.Backdrop)), Figures: template.HTML(figures.String()), Poster: template.HTML(poster.String()),
		Curve: "M0 1" + curve.String() + "V1Z", Aspect: math.Round(100*f.View.Width()/f.View.Height()) / 100, Worst: worst, Last: len(frames) - 1, Status: r.Statuses[worst], Reel: template.JS(data),
	}
}

func themed(f diagram.Figure) string {
	if f.Light == f.Dark {
		return f.Light
	}
	return `<g class="day">` + f.Light + `</g><g class="night">` + f.Dark + `</g>`
}

// changes writes a frame's marks, with −n and a position for any n in a row that the last frame had.
func changes(before, now []int) []int {
	written, position := []int{}, make(map[int]int, len(before))
	for i, mark := range slices.Backward(before) {
		position[mark] = i
	}
	for len(now) > 0 {
		from, had := position[now[0]]
		run := 0
		for had && run < len(now) && from+run < len(before) && before[from+run] == now[run] {
			run++
		}
		if run < 2 {
			written, now = append(written, now[0]), now[1:]
		} else {
			written, now = append(written, -run, from), now[run:]
		}
	}
	return written
}
