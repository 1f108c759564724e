package inspector

import (
	"errors"
	"math"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/formula"
	"sluice/internal/relative"
)

// peakPrefix begins the text of a capacity that follows shifts.
const peakPrefix = "up to "

func hasShifts(c model.Capacity) bool { return c.Schedule != nil && !c.Unlimited }

// placesInput is the box for a capacity. On shifts, a number is their peak.
func placesInput(capacity ref[model.Capacity], mayBeUnlimited bool, help string) cell {
	if capacity.some(hasShifts) {
		help = "A number sets the peak of the shifts, and +=1 adds one to each. Breaks stay."
	}
	if capacity.some(func(c model.Capacity) bool { return hasShifts(c) && fields.HasFormulas(&c) }) {
		help += " Some shifts are formulas."
	}
	return placesEntry(capacity, mayBeUnlimited).captioned(capacity.caption()).explained(help)
}

func placesEntry(capacity ref[model.Capacity], mayBeUnlimited bool) cell {
	n := places(mayBeUnlimited, capacity.page.model.Parameters)
	capacity.source = sourceIn(capacity, formula.Fixed, writtenCount, setCount)
	if capacity.some(hasShifts) {
		n.merge = func(old, typed model.Capacity) (model.Capacity, error) { return withPeak(old, typed, n.change) }
		n.Deliberate = true // On its way to 12, a peak of 1 would flatten the shifts.
	}
	return entry(capacity, n)
}

func writtenCount(c model.Capacity) written[model.Capacity] {
	return writtenAs(c, formulaOf(&c, "count"))
}

func setCount(c *model.Capacity, w written[model.Capacity]) {
	switch *c = w.value; {
	case !hasShifts(*c):
		fields.PutFormula(c, "count", w.formula())
	case w.formula() != "":
		followPeak(c.Schedule, w.formula())
	}
}

func places(mayBeUnlimited bool, parameters []model.Parameter) codec[model.Capacity] {
	const unlimited = "unlimited"
	whole := count[int](model.MaxCount)
	return codec[model.Capacity]{
		Text: whole.Text,
		write: func(c model.Capacity) string {
			switch {
			case c.Unlimited:
				return unlimited
			case c.Schedule == nil:
				return whole.write(c.Count)
			case math.IsInf(c.Most(), 0):
				return "by shift"
			}
			return peakPrefix + exact(c.Most())
		},
		read: func(text string) (model.Capacity, error) {
			word := strings.TrimPrefix(strings.ToLower(strings.TrimSpace(text)), peakPrefix)
			if mayBeUnlimited && slices.Contains([]string{"", unlimited, "∞", "inf", "infinite"}, word) {
				return model.Capacity{Unlimited: true}, nil
			}
			n, err := whole.read(word)
			if err != nil && mayBeUnlimited && !strings.ContainsAny(word, "0123456789") {
				err = errors.New("type a whole number, or “unlimited”")
			}
			return model.Capacity{Count: n}, err
		},
		readChange: whole.readChange,
		change: func(c model.Capacity, change relative.Change) (model.Capacity, error) {
			return changedCapacity(c, change, parameters)
		},
	}
}

// withPeak scales shifts to a typed number, so that five never means five all night.
func withPeak(old, typed model.Capacity, change func(model.Capacity, relative.Change) (model.Capacity, error)) (model.Capacity, error) {
	switch peak := old.Most(); {
	case !hasShifts(old) || typed.Unlimited || peak == 0:
		return typed, nil
	case math.IsInf(peak, 0):
		return old, errors.New("an unlimited shift has no peak to set; edit the shifts")
	default:
		return change(old, relative.Change{Scales: true, By: float64(typed.Count) / peak})
	}
}

// changedCapacity has the model make the change, as it would for a scenario.
func changedCapacity(c model.Capacity, change relative.Change, parameters []model.Parameter) (model.Capacity, error) {
	m := model.Model{Parameters: parameters, Resources: []model.Resource{{ID: "it", Units: c}}}
	err := m.Set("it.units", change.String())
	switch changed := m.Resources[0].Units; {
	case err != nil || changed.Most() > model.MaxCount && !math.IsInf(changed.Most(), 0):
		return c, errors.New("that is too many")
	case changed.Most() < 1:
		return c, errors.New("that would leave none")
	default:
		return changed, nil
	}
}
