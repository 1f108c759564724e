// Package watch holds the controls of Watch, and the story of a clicked entity.
package watch

import (
	"fmt"
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"sluice/canvas"
	"sluice/internal/phrase"
	"sluice/ui/internal/look"
	"sluice/ui/internal/state"
)

// Actions is what the controls ask the window to do, which first sees that the
// model can run.
type Actions struct{ PlayOrPause, Step func() }

// Transport returns the play button, the clock, the slider and the speed.
func Transport(doc *canvas.Document, play *state.Player, do Actions) fyne.CanvasObject {
	toggle := look.Outlined("", do.PlayOrPause).WithTip("Animate one replication")
	clock := look.Strong("")
	clock.Align = fyne.TextAlignCenter
	slider := look.NewSlider(func(share float64) { play.Scrub(share * play.State().End) })
	speed := look.Quiet("", nil).WithTip("How much faster than real time")
	speed.OnTapped = func() { look.MenuUnder(speed, speedItems(play)...) }
	during := look.Row(4, look.Width(106, clock), look.Stretch(1, slider), speed)

	var shown *face
	ticks := &ticker{tick: play.Tick}
	play.Changed.Listen(func() {
		s := play.State()
		ticks.run(s.Playing)
		if face := toggleFace(s); face != shown {
			shown = face
			toggle.WithIcon(face.icon()).SetText(face.text)
		}
		look.SetShown(during, s.Watching)
		clock.SetText(phrase.Clock(doc.Model(), s.Time))
		slider.SetShare(s.Time / s.End)
		speed.SetText(fmt.Sprintf("%.0f×", s.Speed))
	})
	step := look.Quiet("Step", do.Step).WithTip("Run one event")
	return look.Row(4, look.Width(84, toggle), step, look.Stretch(1, during))
}

// A face is how the play button looks.
type face struct {
	text string
	icon func() fyne.Resource
}

var (
	pauseFace = &face{"Pause", theme.MediaPauseIcon}
	playFace  = &face{"Play", theme.MediaPlayIcon}
	watchFace = &face{"Watch", theme.MediaPlayIcon}
)

func toggleFace(s state.Playback) *face {
	switch {
	case s.Playing:
		return pauseFace
	case s.Watching:
		return playFace
	}
	return watchFace
}

func speedItems(play *state.Player) []*fyne.MenuItem {
	items := make([]*fyne.MenuItem, len(state.Speeds))
	for i, speed := range state.Speeds {
		items[i] = &fyne.MenuItem{
			Label: fmt.Sprintf("%.0f×: %s a second", speed.Factor, speed.Span), Checked: speed.Factor == play.State().Speed,
			Action: func() { play.SetSpeed(speed.Factor) },
		}
	}
	return items
}

// ticker calls a function before each frame while it runs, and costs nothing otherwise.
type ticker struct {
	tick      func(elapsed time.Duration)
	animation *fyne.Animation
}

func (t *ticker) run(on bool) {
	// A stalled window resumes where it was, rather than jump ahead.
	const longestFrame = 250 * time.Millisecond
	switch {
	case on && t.animation == nil:
		last := time.Now()
		t.animation = &fyne.Animation{Duration: math.MaxInt64 / 2, Tick: func(float32) {
			elapsed := time.Since(last)
			last = last.Add(elapsed)
			t.tick(min(elapsed, longestFrame))
		}}
		t.animation.Start()
	case !on && t.animation != nil:
		t.animation.Stop()
		t.animation = nil
	}
}
