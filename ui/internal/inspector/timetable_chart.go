package inspector

import (
	"cmp"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/internal/phrase"
	"sluice/internal/words"
	"sluice/ui/internal/look"
)

// end is how far the chart goes: one period, or else the run and a little past the last step.
func (t timetable) end() float64 {
	s := t.first()
	if s.Repeat != nil && *s.Repeat > 0 {
		return *s.Repeat
	}
	return max(t.nextAt(s.Steps), t.page.model.Run.Warmup+orZero(t.page.model.Run.Length))
}

// chart draws the steps over an axis of clock times in some parts, or of weekdays.
func (t timetable) chart(height float32, parts int) object {
	weekly := near(t.end(), t.page.lasting(week)) && t.first().Repeat != nil
	if weekly {
		parts = week / day
	}
	var rules []float64
	var labels []string
	for i := range parts + 1 {
		share := float64(i) / float64(parts)
		rules, labels = append(rules, share), append(labels, t.clock(share*t.end()))
	}
	under := axis(labels...)
	if weekly {
		under = weekdayAxis(labels[:parts])
	}
	title := words.Capitalised(peakInWords(new(t.first()), t.value.write)) + ", " + t.periodInWords()
	return column(2, look.Caption(title).Wrapped(), areaPlot(t.outline(), rules, height), under)
}

func weekdayAxis(clocks []string) object {
	days := look.Row(0)
	for _, clock := range clocks {
		name, _, _ := strings.Cut(clock, " ")
		days.Add(look.Stretch(1, look.Muted(name)))
	}
	return days
}

func (t timetable) outline() []point {
	const mostDrawn = 2000
	s := t.first()
	end, top := positive(t.end()), plotTop(s)
	bottom := 0.0
	for _, step := range s.Steps {
		bottom = min(bottom, step.Value) // A variable may be negative.
	}
	outline := []point{{}}
	byValue := func(a, b model.Step) int { return cmp.Compare(a.Value, b.Value) }
	stepTo := func(at, y float64) {
		outline = append(outline, point{at / end, outline[len(outline)-1].y}, point{at / end, y})
	}
	for steps := range slices.Chunk(s.Steps, len(s.Steps)/mostDrawn+1) {
		stepTo(steps[0].At, min(1, (slices.MaxFunc(steps, byValue).Value-bottom)/(top-bottom)))
	}
	if t.block != nil && s.Repeat == nil { // Counts stop after their last block.
		stepTo(t.nextAt(s.Steps), 0)
	}
	stepTo(end, 0)
	return outline[2 : len(outline)-1]
}

func (t timetable) periodInWords() string {
	switch repeat := orZero(t.first().Repeat); {
	case repeat == 0:
		return "not repeating"
	case near(repeat, t.page.lasting(day)):
		return "every day"
	case near(repeat, t.page.lasting(week)):
		return "every week"
	default:
		return "repeating after " + phrase.Duration(repeat, t.page.unit())
	}
}
