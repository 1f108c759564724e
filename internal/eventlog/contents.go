package eventlog

import (
	"cmp"
	"slices"

	"sluice/internal/table"
)

// byContents fills the roles that no heading has given away.
func (g *guesser) byContents() {
	g.offer(Lifecycle, g.holdsTransitions)
	g.guessTimes()
	mentions := func(role Role, words ...string) {
		g.offer(role, func(c *table.Column) bool { return c.Mentions(words...) && !c.HoldsMoments() && g.canBe(role, c) })
	}
	mentions(Resource, "resource", "employee", "staff", "operator")
	mentions(Activity, "activit", "task")

	// There are far more cases than people or activities, and the case comes first as a rule.
	labels := slices.DeleteFunc(g.free(), func(c *table.Column) bool { return c.Form > table.Numbers || c.HoldsMoments() || g.holdsAmounts(c) })
	sizes, most := map[*table.Column]int{}, 0
	for _, c := range labels {
		if size := g.distinct(c); size > 1 && size < g.rows() {
			sizes[c], most = size, max(most, size)
		}
	}
	unheaded := !g.settled[CaseID] && !g.settled[Activity]
	g.offer(CaseID, func(c *table.Column) bool { return 2*sizes[c] > most })
	if g.found[CaseID] == nil {
		return
	}
	changes := func(c *table.Column) bool {
		return c.Form == table.Text && sizes[c] > 0 && g.variesInCases(c)
	}
	g.offer(Activity, changes)
	if unheaded {
		g.offer(Resource, changes)
	}
}

// guessTimes takes the earlier of two columns of moments for the start, and a lone one for the end.
func (g *guesser) guessTimes() {
	isTime := func(c *table.Column) bool {
		return (c.HoldsMoments() || c.MayHoldMoments()) && !g.datesAnother(c) && (g.found[CaseID] == nil || g.variesInCases(c))
	}
	g.offer(Start, func(c *table.Column) bool { return isTime(c) && c.Mentions("start", "begin") })
	g.offer(End, func(c *table.Column) bool { return isTime(c) && c.Mentions("end", "complet", "finish") })
	if !g.settled[Start] && !g.settled[End] {
		g.offer(End, isTime)
		g.offer(Start, isTime)
		if start, end := g.found[Start], g.found[End]; start != nil && mostlyLater(start, end) {
			g.found[Start], g.found[End] = end, start
		}
	}
	g.offer(End, isTime)
	if g.found[End] == nil && !g.settled[End] {
		g.found[Start], g.found[End] = nil, g.found[Start]
	}
}

func mostlyLater(a, b *table.Column) bool {
	o := table.Options{SkipBad: true, Answers: table.Answers{table.Dates: table.DayFirst}}
	first, errFirst := a.Instants(o)
	second, errSecond := b.Instants(o)
	if errFirst != nil || errSecond != nil {
		return false // and reading them will say why
	}
	votes := 0
	for i, t := range first.Seconds {
		votes += cmp.Compare(t, second.Seconds[i])
	}
	return votes > 0
}

// rows is how many are looked at: enough to meet some cases twice in a shuffled log.
func (g *guesser) rows() int { return min(g.sheet.Len(), 20_000) }

func (g *guesser) distinct(c *table.Column) int {
	seen := map[string]bool{}
	for row := range g.rows() {
		seen[c.Cell(row)] = true
	}
	return len(seen)
}

// variesInCases reports whether a column often differs between rows of one case.
func (g *guesser) variesInCases(c *table.Column) bool {
	ids := g.found[CaseID]
	if ids == nil {
		return false
	}
	first, same, other := map[string]string{}, 0, 0
	for row := range g.rows() {
		switch text, met := first[ids.Cell(row)]; {
		case c.Cell(row) == "":
		case !met:
			first[ids.Cell(row)] = c.Cell(row)
		case text == c.Cell(row):
			same++
		default:
			other++
		}
	}
	return 10*other > same
}

func (g *guesser) holdsTransitions(c *table.Column) bool {
	var counts [transitions]int
	for row := range g.rows() {
		counts[transitionOf(c.Cell(row))]++
	}
	return counts[begins] > 0 && counts[ends] > 0 && 20*counts[unknown] < g.rows()
}

// holdsAmounts tells costs and durations from ids.
func (g *guesser) holdsAmounts(c *table.Column) bool {
	_, hasUnit := c.Unit()
	return c.Form == table.Numbers && (hasUnit || c.Mentions("cost", "amount", "price", "duration", "quantity", "qty"))
}
