package describe

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"sluice/engine/result"
	"sluice/internal/figure"
	"sluice/internal/lists"
	"sluice/internal/phrase"
)

// difference is a scenario's figure less the base's.
type difference struct {
	result.Figure
	gauge gauge
	base  float64 // the size of the base's figure
}

// isNone reports whether the difference is 0, but for rounding, in every replication.
func (d difference) isNone() bool {
	noise := result.Number(1e-9 * d.base)
	return max(d.Mean, -d.Mean) <= noise && (d.HalfWidth <= noise || !d.HalfWidth.Known())
}

// isClear reports whether the interval leaves out 0.
func (d difference) isClear() bool { return !d.isNone() && max(d.Mean, -d.Mean) > d.HalfWidth }

// size words the difference without its sign.
func (d difference) size() string { return phrase.Gap(d.gauge.measure, d.Figure, d.gauge.unit) }

// counted words a difference in a count, given what those counted do, in the plural.
func (d difference) counted(verb string) string {
	if first, rest, _ := strings.Cut(verb, " "); d.size() == "1" {
		verb = strings.TrimSpace(cmp.Or(map[string]string{"are": "is", "go": "goes"}[first], first+"s") + " " + rest)
	}
	return d.size() + d.pick(" more ", " fewer ") + verb
}

// pick chooses a word by the direction of the difference.
func (d difference) pick(up, down string) string {
	if d.Mean > 0 {
		return up
	}
	return down
}

// gain is by how much the figure is clearly better, and 0 if it could be chance.
func (d difference) gain() float64 {
	switch {
	case !d.isClear():
		return 0
	case d.gauge.path.About().Better == figure.Higher:
		return float64(d.Mean)
	}
	return -float64(d.Mean)
}

func (d difference) String() string {
	if d.isNone() {
		return "0"
	}
	return phrase.Signed(d.gauge.measure, d.Figure, d.gauge.unit)
}

// finding says in words what a scenario does.
func (c comparison) finding(t result.Trial) string {
	name := "“" + c.name(t) + "”"
	switch {
	case t.Error != "":
		return name + " cannot run. " + asSentence(t.Error)
	case t.Difference == nil:
		return name + " is not compared, because it or the base has no result."
	case t.Result.Replications < 2:
		return name + " has one replication, which cannot tell a difference from chance."
	}
	finding := sentences("With "+name+", "+c.effects(t)+".", c.movedWait(t))
	if deadlocked(t) {
		finding += " It deadlocks, so these figures cannot be trusted."
	}
	return finding
}

func (c comparison) effects(t result.Trial) string {
	var clauses []string
	none, saidTime := true, false
	for _, g := range c.gauges {
		d := c.difference(t, g)
		none = none && d.isNone()
		// The system's wait mostly repeats its time in system.
		if !d.isClear() || g.path == systemWait && saidTime {
			continue
		}
		saidTime = saidTime || g.path == systemTime
		clauses = append(clauses, c.clause(d)+c.levels(t, g))
	}
	switch {
	case none:
		return "there is no difference"
	case len(clauses) == 0:
		return "there is no clear difference"
	}
	return strings.Join(clauses, "; ")
}

func (c comparison) clause(d difference) string {
	switch verb := d.gauge.path.About().Verb; {
	case verb == "" || d.gauge.path.Section != figure.System:
		return fmt.Sprintf("%s %s by %s", d.gauge.noun, d.pick("rises", "falls"), d.size())
	case c.isOneDay():
		return d.counted(verb) + " each day"
	default:
		return d.counted(verb) + " in each run"
	}
}

// levels gives a figure in the base and in a scenario, to follow their difference.
func (c comparison) levels(t result.Trial, g gauge) string {
	levels, distinct := phrase.Levels(g.measure, float64(g.in(c.base.Result).Mean), float64(g.in(t.Result).Mean), g.unit)
	if !distinct {
		return ""
	}
	return " (" + levels + ")"
}

// movedWait points out where a wait that falls in one node comes back in another.
func (c comparison) movedWait(t result.Trial) string {
	const leastReturning = 0.25 // of the fall
	moved := lists.Keep(lists.Map(c.waits, func(g gauge) difference { return c.difference(t, g) }), difference.isClear)
	if len(moved) == 0 {
		return ""
	}
	byMean := func(a, b difference) int { return cmp.Compare(a.Mean, b.Mean) }
	fall, rise := slices.MinFunc(moved, byMean), slices.MaxFunc(moved, byMean)
	if fall.Mean > 0 || rise.Mean < -fall.Mean*leastReturning {
		return ""
	}
	return fmt.Sprintf("The wait moves: down %s in %s, up %s in %s.", fall.size(), fall.gauge.name, rise.size(), rise.gauge.name)
}

// asSentence puts a message of any number of lines on one, as sentences.
func asSentence(message string) string {
	return strings.Join(lists.Map(strings.Split(message, "\n"), func(line string) string {
		if strings.HasSuffix(line, "?") {
			return line
		}
		return strings.TrimSuffix(line, ".") + "."
	}), " ")
}
