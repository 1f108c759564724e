package notation

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/phrase"
)

// Options names those who can meet a need, the preferred first: "English or else Bilingual".
func (w *Writer) Options(need model.Need) string {
	var names []string
	for _, id := range need.Options()[:min(len(need.Options()), mostListed)] {
		names = append(names, w.Names.Of(id))
	}
	return strings.Join(names, " or else ") + when(len(need.Options()) > mostListed, " or others")
}

func (w *Writer) need(s *fields.Spot, need *model.Need) string {
	return times(w.part(s, "units"), w.Options(*need)) + when(need.Same, " (the same as last time)") +
		after(" until leaving ", w.part(s, "until")) + after(" with a wrap-up of ", w.part(s, "cleanup")) +
		w.rest(s, "units", "resource", "any", "same", "until", "cleanup")
}

// CauseName is the label of a cause of breakdown, or else its number from 1.
func CauseName(cause model.Breakdowns, position int) string {
	return cmp.Or(OneLine(cause.Label), "Cause "+strconv.Itoa(position+1))
}

func (w *Writer) breakdowns(s *fields.Spot, b *model.Breakdowns) string {
	if b.List == nil {
		return when(b.Label != "", OneLine(b.Label)+": ") + w.cause(s, b)
	}
	var causes []string
	s.Walk(func(at *fields.Spot) bool {
		cause, is := at.Pointer().(*model.Breakdowns)
		if is {
			causes = append(causes, CauseName(*cause, len(causes))+": "+w.cause(at, cause))
		}
		return !is
	})
	return strings.Join(causes, ". ")
}

func (w *Writer) cause(s *fields.Spot, b *model.Breakdowns) string {
	counted := " of " + strings.ToLower(model.Clocks.Of(b.Clock).Label)
	if b.Clock == model.ServicesClock {
		counted = " services"
	}
	return "up for " + w.part(s, "up") + counted + "; repair " + w.part(s, "repair") + when(len(b.Needs) > 0, " by "+w.part(s, "needs")) +
		when(b.Each, "; each fails alone") + when(b.FinishFirst, "; the work in hand is finished first") +
		w.rest(s, "label", "up", "clock", "repair", "needs", "each", "finish_first")
}

// countsServices reports whether a spot is within an up time that is a number of services.
func countsServices(s *fields.Spot) bool {
	trail := s.Trail()
	up := slices.IndexFunc(trail, func(on *fields.Spot) bool { return on.Name == "up" })
	if up < 1 || !trail[up-1].Value.IsValid() {
		return false
	}
	cause, is := trail[up-1].Pointer().(*model.Breakdowns)
	return is && cause.Clock == model.ServicesClock
}

// leadsToServices is countsServices for a path.
func (w *Writer) leadsToServices(path string) bool {
	cause, _, found := strings.Cut(path+".", ".up.")
	if !found {
		return false
	}
	var clock model.Clock
	value, err := w.model.Get(cause + ".clock")
	return err == nil && json.Unmarshal(value, &clock) == nil && clock == model.ServicesClock
}

func (w *Writer) changeover(s *fields.Spot, c *model.Changeover) string {
	text := w.part(s, "time") + " when " + cmp.Or(formulaText(c.By), "the type") + " changes"
	if c.Time == nil {
		var pairs []string
		s.Walk(func(at *fields.Spot) bool {
			if _, is := at.Pointer().(*model.Time); is {
				steps := at.Steps()
				pairs = append(pairs, w.Types.Of(steps[len(steps)-2])+" to "+w.Types.Of(at.Step)+" "+w.Value(at))
				return false
			}
			return len(pairs) < mostListed
		})
		total := 0
		for row := range maps.Values(c.Table) {
			total += len(row)
		}
		text = cmp.Or(joined(pairs[:min(len(pairs), mostListed)], total), "none between any two types")
	}
	return text + when(c.Avoid, "; avoided where possible") + w.rest(s, "time", "table", "by", "avoid")
}

func (w *Writer) conveyor(s *fields.Spot, c *model.Conveyor) string {
	return "length " + w.part(s, "length") + ", speed " + w.part(s, "speed") + " a " + phrase.Unit(w.model.TimeUnit) + ", spacing " + w.part(s, "spacing") +
		after("; ", Belt(c, w.model.TimeUnit)) + when(c.Stops(), "; stops as a whole") + w.rest(s, "length", "speed", "spacing", "accumulates")
}

// Belt says what a conveyor's numbers come to: "holds 20, takes 2 min, at most 10 a min".
// It is empty if they make no sense.
func Belt(c *model.Conveyor, unit model.TimeUnit) string {
	if !(c.Length > 0 && c.Speed > 0 && c.Spacing > 0) {
		return ""
	}
	rate, per := c.Speed/c.Spacing, "a "+phrase.Unit(unit)
	switch unit {
	case model.Second:
		rate, per = rate*model.Minute.Seconds(), "a "+phrase.Unit(model.Minute)
	case model.Hour:
		per = "an hour"
	case model.Day:
		per = "a day"
	default:
	}
	return "holds " + phrase.Number(float64(c.Holds())) + ", takes " + phrase.Duration(c.Length/c.Speed, unit) + ", at most " + phrase.Number(rate) + " " + per
}
