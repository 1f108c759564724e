package inspector

import (
	"fmt"
	"slices"

	"sluice/engine/model"
	"sluice/internal/phrase"
	"sluice/ui/internal/look"
)

// end is how far the chart goes: one period, or else the run and a little past the last step.
func (t timetable) end() float64 {
	s := t.first()
	if s.Repeat != nil && *s.Repeat > 0 {
		return *s.Repeat
	}
	return max(t.nextAt(s.Steps), t.model.Run.Warmup+orZero(t.model.Run.Length))
}

func (t timetable) chart(height float32, parts int) object {
	const mostDrawn = 2000
	s, end := t.first(), positive(t.end())
	top := positive(s.Most())
	var outline []point
	for steps := range slices.Chunk(s.Steps, len(s.Steps)/mostDrawn+1) {
		p := point{steps[0].At / end, (&model.Schedule{Steps: steps}).Most() / top}
		if outline != nil {
			outline = append(outline, point{p.x, outline[len(outline)-1].y})
		}
		outline = append(outline, p)
	}
	if outline != nil && t.block != nil && s.Repeat == nil { // Counts stop after their last block.
		x := t.nextAt(s.Steps) / end
		outline = append(outline, point{x, outline[len(outline)-1].y}, point{x, 0})
	}
	if outline != nil {
		outline = append(outline, point{1, outline[len(outline)-1].y})
	}
	var rules []float64
	var labels []string
	for i := range parts + 1 {
		share := float64(i) / float64(parts)
		rules, labels = append(rules, share), append(labels, t.clock(share*end))
	}
	return column(2, look.Caption(fmt.Sprintf("Up to %s, %s", t.value.write(s.Most()), t.periodInWords())).Wrapped(), areaPlot(outline, rules, height), axis(labels...))
}

func (t timetable) periodInWords() string {
	switch repeat := orZero(t.first().Repeat); {
	case repeat == 0:
		return "not repeating"
	case near(repeat, t.lasting(day)):
		return "every day"
	case near(repeat, t.lasting(week)):
		return "every week"
	default:
		return "repeating after " + phrase.Duration(repeat, t.unit())
	}
}
