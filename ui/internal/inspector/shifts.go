package inspector

import (
	"math"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/notation"
)

func nodeClearsFold(nodes ref[model.Node]) object {
	return clearsFold(field(nodes, "clears", func(n *model.Node) *bool { return &n.Clears }), capacityOf(nodes))
}

func resourceClearsFold(r ref[model.Resource], units ref[model.Capacity]) object {
	return clearsFold(field(r, "clears", func(r *model.Resource) *bool { return &r.Clears }), units)
}

// clearsFold stands under Shifts, once there are some.
func clearsFold(clears ref[bool], capacity ref[model.Capacity]) object {
	if !clears.some(itself) && !capacity.some(func(c model.Capacity) bool { return c.Schedule != nil }) {
		return nil
	}
	return flagFold(clears)
}

// overtimeFold stands under Shifts, once there are some.
func overtimeFold(overtime ref[*bool], capacity ref[model.Capacity]) object {
	finishes := as(overtime, func(p *bool) bool { return p == nil || *p }, func(p **bool, on bool) { *p = unlessUsual(on) })
	if finishes.all(itself) && !capacity.some(hasShifts) {
		return nil
	}
	brief := summary(finishes, func(on bool) string {
		if on {
			return ""
		}
		return notation.YesOrNo(false)
	})
	return finishes.page.foldOr(notation.YesOrNo(true), finishes.key, finishes.name, brief, func() object { return check(finishes, finishes.help()) })
}

// shiftSize is the value of one step. That of a Process may be unlimited.
func shiftSize(capacity ref[model.Capacity]) codec[float64] {
	n := number(model.WholeFromZero)
	if capacity.declared.On == nil {
		return n
	}
	read := n.read
	n.read = func(text string) (float64, error) {
		if saysUnlimited(text) {
			return math.Inf(1), nil
		}
		return read(text)
	}
	return n
}

func saysUnlimited(text string) bool {
	return slices.Contains([]string{notation.Unlimited, "∞", "inf", "infinite"}, strings.ToLower(strings.TrimSpace(text)))
}

// withoutShifts is the steady capacity that takes the place of a schedule.
func withoutShifts(s *model.Schedule) model.Capacity {
	if math.IsInf(s.Most(), 1) {
		return model.Capacity{Unlimited: true}
	}
	c := model.Capacity{Count: max(1, int(s.Most()))}
	if s.Most() >= 1 {
		fields.PutFormula(&c, "count", peakFormula(*s))
	}
	return c
}

// peakInWords says how high a schedule goes.
func peakInWords(s *model.Schedule, write func(float64) string) string {
	if math.IsInf(s.Most(), 1) {
		return "unlimited at times"
	}
	return "up to " + write(s.Most())
}

// plotTop is the value at the top of a schedule's chart, which an unlimited step reaches.
func plotTop(s model.Schedule) float64 {
	const headroom = 2
	if !math.IsInf(s.Most(), 1) {
		return positive(s.Most())
	}
	s.Steps = slices.DeleteFunc(slices.Clone(s.Steps), func(step model.Step) bool { return math.IsInf(step.Value, 1) })
	return headroom * positive(s.Most())
}
